(** Vectors, clouds and hulls: spec/vectors.acsl, spec/clouds.acsl and spec/hulls.acsl.
    A name like [IsPush] has an ACSL namesake, and one like [STEP] is a macro there. *)

From Coq Require Export Reals Lra Lia List.
Export ListNotations.
#[global] Open Scope R_scope.

(** * Vectors *)

Record vec := V { vx : R; vy : R; vz : R }.

Definition sub u v := V (vx u - vx v) (vy u - vy v) (vz u - vz v).
Definition neg v := V (- vx v) (- vy v) (- vz v).
Definition cross u v :=
  V (vy u * vz v - vz u * vy v) (vz u * vx v - vx u * vz v) (vx u * vy v - vy u * vx v).

Definition Dot u v := vx u * vx v + vy u * vy v + vz u * vz v.
Definition Norm2 v := Dot v v.
Definition Equal u v := vx u = vx v /\ vy u = vy v /\ vz u = vz v.
Definition IsZero v := vx v = 0 /\ vy v = 0 /\ vz v = 0.

(** * Clouds *)

Record cloud := { count : nat; POINT : nat -> vec }.
Record cloud_pair := { dimension : nat; A : cloud; B : cloud }.

Definition STEP c from to := sub (POINT c to) (POINT c from).
Definition TURN c origin to next := cross (STEP c origin to) (STEP c origin next).

(** What ValidPair says, apart from memory. *)
Definition nonempty p := (0 < count (A p))%nat /\ (0 < count (B p))%nat.

Definition InPlane c := forall i, (i < count c)%nat -> vz (POINT c i) = 0.
Definition FitsDimension p := dimension p = 2%nat -> InPlane (A p) /\ InPlane (B p).

Definition IsDirection p n := ~ IsZero n /\ (dimension p = 2%nat -> vz n = 0).

Definition Height c i n := Dot (POINT c i) n.

Definition Highest c i n :=
  (i < count c)%nat /\ forall k, (k < count c)%nat -> Height c k n <= Height c i n.
Definition Lowest c i n :=
  (i < count c)%nat /\ forall k, (k < count c)%nat -> Height c k n >= Height c i n.

Definition Gap p i j n := Height (A p) i n - Height (B p) j n.

Definition IsPush p n push :=
  exists i j, Highest (A p) i n /\ Lowest (B p) j n /\ push = Gap p i j n.

Definition Depth push norm2 := push / sqrt norm2.

Definition PushAtLeast p n depth := exists i j,
  (i < count (A p))%nat /\ (j < count (B p))%nat /\ Depth (Gap p i j n) (Norm2 n) >= depth.

(** * Hulls *)

Definition AddsTerm p rest weight q :=
  weight >= 0 /\ vx p = vx rest + weight * vx q /\ vy p = vy rest + weight * vy q /\
  vz p = vz rest + weight * vz q.

Fixpoint Mixture terms c p total :=
  match terms with
  | O => vx p = 0 /\ vy p = 0 /\ vz p = 0 /\ total = 0
  | S fewer => exists i weight rest, (i < count c)%nat /\
      Mixture fewer c rest (total - weight) /\ AddsTerm p rest weight (POINT c i)
  end.

Definition InHull c p := exists terms, (0 <= terms)%nat /\ Mixture terms c p 1.

Definition Meet p := exists x, InHull (A p) x /\ InHull (B p) x.
