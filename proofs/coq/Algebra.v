(** Facts about vectors. Most rest on one polynomial identity, which is written out. *)

Require Export SpecMeshes.

Definition zero := V 0 0 0.
Definition add u v := V (vx u + vx v) (vy u + vy v) (vz u + vz v).
Definition scale k v := V (k * vx v) (k * vy v) (k * vz v).
Definition norm v := sqrt (Dot v v).

Lemma Equal_iff u v : Equal u v <-> u = v.
Proof.
  destruct u, v; unfold Equal; cbn; split; [now intros (-> & -> & ->) | now intros [=]].
Qed.

Lemma IsZero_iff v : IsZero v <-> v = zero.
Proof. exact (Equal_iff v zero). Qed.

Ltac to_coordinates :=
  cbv [Equal Gap Height EDGE TURN STEP zero add sub neg scale Dot cross]; cbn [vx vy vz].

(** Proves a polynomial identity between numbers or between vectors. *)
Ltac identity :=
  lazymatch goal with
  | |- @eq vec _ _ => apply Equal_iff; to_coordinates; repeat split; ring
  | _ => to_coordinates; ring
  end.

Lemma dot_comm u v : Dot u v = Dot v u.
Proof. identity. Qed.
Lemma dot_zero u : Dot u zero = 0.
Proof. identity. Qed.
Lemma dot_add u v w : Dot u (add v w) = Dot u v + Dot u w.
Proof. identity. Qed.
Lemma dot_sub u v w : Dot u (sub v w) = Dot u v - Dot u w.
Proof. identity. Qed.
Lemma dot_neg u v : Dot u (neg v) = - Dot u v.
Proof. identity. Qed.
Lemma dot_neg_l u v : Dot (neg u) v = - Dot u v.
Proof. identity. Qed.
Lemma dot_scale k u v : Dot u (scale k v) = k * Dot u v.
Proof. identity. Qed.
Lemma dot_scale_l k u v : Dot (scale k u) v = k * Dot u v.
Proof. identity. Qed.
Lemma dot_move n t v e : Dot (add n (scale t v)) e = Dot n e + t * Dot v e.
Proof. identity. Qed.
Lemma neg_neg v : neg (neg v) = v.
Proof. identity. Qed.

Lemma cramer u v w n x :
  Dot (cross u v) w * Dot n x =
  Dot (cross v w) x * Dot n u + Dot (cross w u) x * Dot n v + Dot (cross u v) x * Dot n w.
Proof. identity. Qed.

(** * Length *)

Lemma zero_or_not v : v = zero \/ v <> zero.
Proof.
  rewrite <- IsZero_iff; unfold IsZero.
  destruct (Req_dec (vx v) 0), (Req_dec (vy v) 0), (Req_dec (vz v) 0); tauto.
Qed.

Lemma neg_nonzero v : v <> zero -> neg v <> zero.
Proof. intros Hv E; apply Hv; rewrite <- (neg_neg v), E; identity. Qed.

Lemma dot_self_nonneg v : 0 <= Dot v v.
Proof. unfold Dot; nra. Qed.

Lemma dot_self_pos v : v <> zero -> 0 < Dot v v.
Proof.
  intros Hv; apply Rnot_le_lt; contradict Hv; apply IsZero_iff; unfold Dot in Hv.
  repeat split; apply Rsqr_0_uniq; unfold Rsqr; nra.
Qed.

Lemma norm_pos v : v <> zero -> 0 < norm v.
Proof. intros Hv; now apply sqrt_lt_R0, dot_self_pos. Qed.

Lemma norm_scale k v : 0 <= k -> norm (scale k v) = k * norm v.
Proof.
  intros Hk; unfold norm.
  now rewrite dot_scale, dot_scale_l, <- Rmult_assoc, sqrt_mult_alt, sqrt_square by nra.
Qed.

Lemma cauchy_schwarz u v : Dot u v <= norm u * norm v.
Proof.
  unfold norm; rewrite <- sqrt_mult by apply dot_self_nonneg.
  apply Rle_trans with (1 := Rle_abs _).
  rewrite <- sqrt_Rsqr_abs; apply sqrt_le_1_alt.
  replace (Dot u u * Dot v v) with (Dot u v * Dot u v + Dot (cross u v) (cross u v)) by identity.
  pose proof (dot_self_nonneg (cross u v)); unfold Rsqr; lra.
Qed.

(** * Parallel vectors *)

Lemma parallel_multiple u v : v <> zero -> cross u v = zero -> exists k, u = scale k v.
Proof.
  intros Hv%dot_self_pos Huv; exists (/ Dot v v * Dot u v).
  replace (scale (/ Dot v v * Dot u v) v)
    with (sub (scale (/ Dot v v * Dot v v) u) (scale (/ Dot v v) (cross v (cross u v))))
    by (generalize (/ Dot v v); intros; identity).
  rewrite Huv, Rinv_l by lra; generalize (/ Dot v v); intros; identity.
Qed.

(** [u] is a positive multiple of [v]. *)
Definition along u v := exists k, 0 < k /\ u = scale k v.

Lemma along_sym u v : along u v -> along v u.
Proof.
  intros (k & Hk & ->); exists (/ k); split; [now apply Rinv_0_lt_compat |].
  apply Equal_iff; to_coordinates; repeat split; field; lra.
Qed.

Lemma along_trans u v w : along u v -> along v w -> along u w.
Proof. intros (k & Hk & ->) (l & Hl & ->); exists (k * l); split; [nra | identity]. Qed.

Lemma along_neg u v : along u v -> along (neg u) (neg v).
Proof. intros (k & Hk & ->); exists k; split; [exact Hk | identity]. Qed.

Lemma along_nonzero u v : along u v -> u <> zero -> v <> zero.
Proof. intros (k & _ & ->) Hu ->; apply Hu; identity. Qed.

Lemma parallel_along u v :
  u <> zero -> v <> zero -> cross u v = zero -> along u v \/ along u (neg v).
Proof.
  intros Hu Hv (k & ->)%parallel_multiple; [| exact Hv].
  destruct (Rtotal_order k 0) as [Hk | [-> | Hk]].
  - right; exists (- k); split; [lra | identity].
  - contradict Hu; identity.
  - left; now exists k.
Qed.

Lemma SameDirection_nonzero u v : SameDirection u v -> v <> zero.
Proof. intros [_ Hdot] ->; rewrite dot_zero in Hdot; lra. Qed.

Lemma SameDirection_along u v : SameDirection u v -> along u v.
Proof.
  intros Huv; pose proof (SameDirection_nonzero u v Huv) as Hv.
  destruct Huv as [(k & ->)%IsZero_iff%(parallel_multiple _ _ Hv) Hdot].
  exists k; split; [| reflexivity].
  apply dot_self_pos in Hv; rewrite dot_scale_l in Hdot; nra.
Qed.

(** * Perpendicular vectors *)

Lemma perpendicular_to_parallel e f v :
  e <> zero -> cross e f = zero -> Dot v e = 0 -> Dot v f = 0.
Proof.
  intros He%dot_self_pos Hef Hv.
  assert (I : Dot e e * Dot v f = Dot e f * Dot v e + Dot (cross e v) (cross e f)) by identity.
  rewrite Hef, Hv, dot_zero in I; nra.
Qed.

Lemma perpendicular_to_one e : exists v, v <> zero /\ Dot v e = 0.
Proof.
  destruct (Req_dec (vx e) 0); [exists (V 1 0 0) | exists (V (- vy e) (vx e) 0)];
    (split; [intros [=]; lra | to_coordinates; lra]).
Qed.

Lemma perpendicular_to_two e f : e <> zero -> exists v, v <> zero /\ Dot v e = 0 /\ Dot v f = 0.
Proof.
  intros He; destruct (zero_or_not (cross e f)) as [Hef | Hef].
  - destruct (perpendicular_to_one e) as (v & Hv & Hve); eauto 6 using perpendicular_to_parallel.
  - exists (cross e f); repeat split; [exact Hef | identity | identity].
Qed.

(** [n] is perpendicular to two independent vectors, which pins it to one line. *)
Definition pinned n e f := n <> zero /\ cross e f <> zero /\ Dot n e = 0 /\ Dot n f = 0.

Lemma pinned_swap n e f : pinned n e f -> pinned n f e.
Proof.
  intros (Hn & Hef%neg_nonzero & He & Hf); repeat split; auto.
  now replace (cross f e) with (neg (cross e f)) by identity.
Qed.

Lemma pinned_neg n e f : pinned n e f -> pinned (neg n) e f.
Proof.
  intros (Hn%neg_nonzero & Hef & He & Hf); repeat split; auto; rewrite dot_neg_l; lra.
Qed.

Lemma pinned_twice n e : ~ pinned n e e.
Proof. intros (_ & Hee & _); apply Hee; identity. Qed.

Lemma pinned_along_cross n e f : pinned n e f -> along n (cross e f) \/ along n (neg (cross e f)).
Proof.
  intros (Hn & Hef & He & Hf); apply parallel_along; auto.
  replace (cross n (cross e f)) with (sub (scale (Dot n f) e) (scale (Dot n e) f)) by identity.
  rewrite He, Hf; identity.
Qed.

Lemma pinned_same_line n m e f : pinned n e f -> pinned m e f -> along n m \/ along n (neg m).
Proof.
  intros Hn%pinned_along_cross [Hm%along_sym | Hm%along_sym]%pinned_along_cross;
    pose proof (along_neg _ _ Hm) as Hopposite; rewrite ?neg_neg in Hopposite;
    destruct Hn; eauto using along_trans.
Qed.

(** Any vector perpendicular to [n] can stand in for one of the two. *)
Lemma pinned_exchange n e f u :
  pinned n e f -> u <> zero -> Dot n u = 0 -> pinned n e u \/ pinned n f u.
Proof.
  intros (Hn & Hef & He & Hf) Hu Hnu.
  destruct (zero_or_not (cross e u)) as [(k & ->)%parallel_multiple |]; [| easy | now left].
  destruct (zero_or_not (cross f u)) as [(l & ->)%parallel_multiple |]; [| easy | now right].
  contradict Hef; identity.
Qed.

Definition same_or_opposite u v := u = v \/ u = neg v.

Lemma pinned_either_sign n e v f : same_or_opposite e v -> pinned n e f -> pinned n v f.
Proof.
  intros [-> | ->]; [easy |]; intros (Hn & Hef%neg_nonzero & He & Hf).
  rewrite dot_neg in He; repeat split; auto; [| lra].
  now replace (cross v f) with (neg (cross (neg v) f)) by identity.
Qed.
