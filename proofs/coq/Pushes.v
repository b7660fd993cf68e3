(** Highest points and pushes. Where one point of A stays highest and one of B stays lowest, the
    push is linear in the direction, so Cones.v applies. *)

Require Export Cones.

Lemma dot_step c p q n : Dot n (STEP c p q) = Height c q n - Height c p n.
Proof. identity. Qed.

Lemma Highest_iff c p n :
  Highest c p n <-> (p < count c)%nat /\ forall q, (q < count c)%nat -> Dot n (STEP c p q) <= 0.
Proof.
  split; intros [Hp Hmax]; (split; [exact Hp |]); intros q Hq%Hmax; rewrite dot_step in *; lra.
Qed.

Lemma Lowest_iff c p n : Lowest c p n <-> Highest c p (neg n).
Proof.
  split; intros [Hp Hmax]; (split; [exact Hp |]); intros q Hq%Hmax;
    unfold Height in *; rewrite ?dot_neg in *; lra.
Qed.

Lemma Highest_along c p n m : along n m -> Highest c p n -> Highest c p m.
Proof.
  intros (k & Hk & ->); rewrite !Highest_iff; intros [Hp Hmax]; split; [exact Hp |].
  intros q Hq%Hmax; rewrite dot_scale_l in Hq; nra.
Qed.

Lemma Highest_level c p q n :
  Highest c p n -> (q < count c)%nat -> Dot n (STEP c p q) = 0 -> Highest c q n.
Proof.
  rewrite dot_step; intros [_ Hmax] Hq Hlevel; split; [exact Hq |]; intros k Hk%Hmax; lra.
Qed.

Lemma direction_nonzero p n : IsDirection p n -> n <> zero.
Proof. now rewrite <- IsZero_iff; intros []. Qed.

Lemma Depth_at_least gap n d : n <> zero -> Depth gap (Norm2 n) >= d <-> d * norm n <= gap.
Proof.
  intros Hn%norm_pos.
  assert (I : Depth gap (Norm2 n) * norm n = gap) by (unfold Depth, Norm2, norm in *; field; lra).
  split; nra.
Qed.

Lemma Depth_nonneg p n push : IsDirection p n -> 0 <= push -> 0 <= Depth push (Norm2 n).
Proof. intros Hn%direction_nonzero Hpush; apply Rge_le, Depth_at_least; [exact Hn | lra]. Qed.

Lemma PushAtLeast_iff p n d i j : n <> zero -> Highest (A p) i n -> Lowest (B p) j n ->
  PushAtLeast p n d <-> d * norm n <= Gap p i j n.
Proof.
  intros Hn [Hi Hmax] [Hj Hmin]; split.
  - intros (k & l & Hk%Hmax & Hl%Hmin & Hgap%Depth_at_least); [unfold Gap in *; lra | exact Hn].
  - intros Hgap; exists i, j; now rewrite Depth_at_least.
Qed.

Lemma PushAtLeast_push p n d push :
  IsDirection p n -> IsPush p n push -> PushAtLeast p n d -> d <= Depth push (Norm2 n).
Proof.
  intros Hn%direction_nonzero (i & j & Hi & Hj & ->) Hd.
  now apply Rge_le, Depth_at_least, PushAtLeast_iff.
Qed.

(** A candidate covers each positive multiple of itself. *)
Lemma Covered_along p n m bound :
  0 <= bound -> IsDirection p n -> along n m -> Covered p m bound -> PushAtLeast p n bound.
Proof.
  intros Hbound Hn Hnm; pose proof (direction_nonzero p n Hn) as Hn0.
  pose proof (along_nonzero n m Hnm Hn0) as Hm0; destruct Hnm as (k & Hk & ->).
  intros [Hended | [Hm | (i & j & Hi & Hj & Hgap)]]; [lra | |].
  - contradict Hm; split; [now rewrite IsZero_iff |].
    intros Hz%(proj2 Hn); cbn in Hz; nra.
  - exists i, j; rewrite Depth_at_least in * by assumption; repeat split; auto.
    replace (Gap p i j (scale k m)) with (k * Gap p i j m) by identity.
    rewrite norm_scale; nra.
Qed.

Lemma BothWaysCovered_pinned p n e f bound : 0 <= bound -> IsDirection p n ->
  pinned n e f -> BothWaysCovered p (cross e f) bound -> PushAtLeast p n bound.
Proof. intros Hbound Hn [|]%pinned_along_cross []; eauto using Covered_along. Qed.

Theorem rays_decide_push p bound L i j : 0 <= bound -> spans L ->
  (forall n, cone L n -> Highest (A p) i n /\ Lowest (B p) j n) ->
  (forall r, ray L r -> PushAtLeast p r bound) ->
  forall n, n <> zero -> cone L n -> PushAtLeast p n bound.
Proof.
  intros Hbound HL Hextreme Hrays.
  set (g := sub (POINT (A p) i) (POINT (B p) j)).
  assert (Hlinear : forall n, n <> zero -> cone L n ->
                    PushAtLeast p n bound <-> bound * norm n <= Dot n g).
  { intros n Hn [Hi Hj]%Hextreme.
    replace (Dot n g) with (Gap p i j n) by (unfold g; identity); now apply PushAtLeast_iff. }
  intros n Hn0 Hn; apply Hlinear, (rays_decide L); auto.
  intros r Hr; apply Hlinear; auto; destruct Hr as (Hr & e & f & _ & _ & Hr0 & _); assumption.
Qed.
