(** The candidates for two meshes are complete.

    Take a highest corner of A and a lowest of B. The directions for which they stay so form a cone,
    whose walls are the edges at those corners. Two edges of one shape meet in a face normal, and an
    edge of each in an edge pair. If neither shape is solid, the edges may not span space, so the
    coordinate planes are made walls too. *)

Require Export Solids.

Lemma mesh_has_corners c m : (0 < count c)%nat -> IsMeshOf c m -> has_corners c m.
Proof.
  intros Hcount [Hindexed [[] | [(? & ? & ?) | [[] | []]]]];
    auto using point_has_corners, segment_has_corners, polygon_has_corners, solid_has_corners.
Qed.

(** A step that pins a direction can be traded for its listed edge, which is highest all along. *)
Lemma pinning_edge c m p steps s n f :
  Indexed c m -> corner c m p steps -> cone steps n -> In s steps -> Dot n s = 0 ->
  exists k, (k < edge_count m)%nat /\ Highest c (tail (edges m k)) n /\
            forall r, pinned r s f -> pinned r (EDGE c (edges m k)) f.
Proof.
  intros [Hindexed _] Hcorner Hn%(corner_highest _ _ _ _ Hcorner)
    (k & q & Hk & Hjoins & ->)%(corner_edges _ _ _ _ Hcorner) Hlevel.
  exists k; split; [exact Hk |]; destruct Hjoins as [[<- <-] | [<- <-]]; [easy | split].
  - apply Highest_level with (1 := Hn); [now apply Hindexed | exact Hlevel].
  - intros r; apply pinned_either_sign; right; identity.
Qed.

Definition x_axis := V 1 0 0.
Definition y_axis := V 0 1 0.
Definition z_axis := V 0 0 1.
Definition axes := [x_axis; y_axis; z_axis].

Lemma dot_z_axis n : Dot n z_axis = vz n.
Proof. unfold z_axis; identity. Qed.

Section OneRay.
  Variables (p : cloud_pair) (a b : mesh) (bound : R).
  Variables (i j : nat) (a_steps b_steps : list vec) (r : vec).
  Hypotheses (Hbound : 0 <= bound) (Hr : IsDirection p r).
  Hypotheses (Ha_indexed : Indexed (A p) a) (Hb_indexed : Indexed (B p) b).
  Hypotheses (Ha_corner : corner (A p) a i a_steps) (Hb_corner : corner (B p) b j b_steps).
  Hypotheses (Ha_cone : cone a_steps r) (Hb_cone : cone b_steps (neg r)).

  Lemma edge_pair_covered e f : EdgePairsCovered p a b bound ->
    In e a_steps -> In f b_steps -> pinned r e f -> PushAtLeast p r bound.
  Proof.
    intros Hcovered He Hf Hpinned.
    destruct (pinning_edge (A p) a i a_steps e r f) as (k & Hk & Htop & Htrade_e);
      auto; [apply Hpinned |].
    apply Htrade_e, pinned_swap in Hpinned.
    destruct (pinning_edge (B p) b j b_steps f (neg r) (EDGE (A p) (edges a k)))
      as (l & Hl & Hbottom & Htrade_f); auto; [apply (pinned_neg _ _ _ Hpinned) |].
    apply Htrade_f, pinned_swap, pinned_along_cross in Hpinned.
    destruct (Hcovered k Hk l Hl) as [Hforward Hbackward], Hpinned as [Halong | Halong];
      apply Covered_along with (3 := Halong); auto; [apply Hforward | apply Hbackward];
      rewrite Lowest_iff; eauto using Highest_along, along_neg.
  Qed.

  Lemma space_ray_covered e f : SpaceAxesCovered p a b bound ->
    In e (a_steps ++ b_steps) -> In f (a_steps ++ b_steps) -> pinned r e f -> PushAtLeast p r bound.
  Proof.
    intros (Ha_faces & Hb_faces & Hpairs) [He | He]%in_app_iff [Hf | Hf]%in_app_iff Hpinned.
    - destruct (corner_faces _ _ _ _ Ha_corner r) as (k & Hk%Ha_faces & Halong); [split; eauto |].
      now apply Covered_along with (3 := Halong).
    - now apply (edge_pair_covered e f).
    - apply (edge_pair_covered f e); auto using pinned_swap.
    - destruct (corner_faces _ _ _ _ Hb_corner (neg r)) as (k & Hk%Hb_faces & Halong%along_neg);
        [split; eauto 6 using pinned_neg |].
      rewrite neg_neg in Halong; now apply Covered_along with (3 := Halong).
  Qed.

  Lemma flat_ray_covered e u : FlatAxesCovered p a b bound ->
    In e ((a_steps ++ b_steps) ++ axes) -> In u axes -> pinned r e u -> PushAtLeast p r bound.
  Proof.
    intros (Ha_edges & Hb_edges & Hx & Hy) He Hu Hpinned.
    unfold EdgesAcrossAxesCovered, EdgeAcrossAxesCovered in *.
    assert (Hacross : forall v w, AcrossAxesCovered p v bound -> In w axes -> pinned r v w ->
                      PushAtLeast p r bound).
    { intros v w (? & ? & ?) [<- | [<- | [<- | []]]] Hvw;
        now apply BothWaysCovered_pinned with (3 := Hvw). }
    rewrite !in_app_iff in He; destruct He as [[He | He] | [<- | [<- | [<- | []]]]].
    - destruct (pinning_edge (A p) a i a_steps e r u) as (k & Hk & _ & Htrade); eauto;
        apply Hpinned.
    - destruct (pinning_edge (B p) b j b_steps e (neg r) u) as (k & Hk & _ & Htrade); eauto.
      apply (pinned_neg _ _ _ Hpinned).
    - now apply (Hacross x_axis u).
    - now apply (Hacross y_axis u).
    - apply pinned_swap in Hpinned; destruct Hu as [<- | [<- | [<- | []]]].
      + apply (Hacross x_axis z_axis); cbn; auto.
      + apply (Hacross y_axis z_axis); cbn; auto.
      + now apply pinned_twice in Hpinned.
  Qed.

  (** In 2D the z axis is perpendicular to every direction, so it can be one of the two. *)
  Lemma ray_covered extra e f : MeshAxesCovered p a b bound ->
    (extra = [] /\ dimension p <> 2%nat \/ extra = axes /\ FlatAxesCovered p a b bound) ->
    In e ((a_steps ++ b_steps) ++ extra) -> In f ((a_steps ++ b_steps) ++ extra) ->
    pinned r e f -> PushAtLeast p r bound.
  Proof.
    intros [Hspace _] [[-> H3D] | [-> Hflat]] He Hf Hpinned.
    { rewrite app_nil_r in He, Hf; apply (space_ray_covered e f); auto. }
    destruct (Nat.eq_dec (dimension p) 2) as [H2D | H3D].
    - destruct (pinned_exchange r e f z_axis Hpinned) as [Hz | Hz];
        [intros [=]; lra | rewrite dot_z_axis; now apply Hr | |];
        apply flat_ray_covered with (4 := Hz); cbn; auto.
    - destruct (in_app_or _ _ _ Hf); [destruct (in_app_or _ _ _ He) |].
      + apply (space_ray_covered e f); auto.
      + apply (flat_ray_covered f e); auto using pinned_swap.
      + now apply (flat_ray_covered e f).
  Qed.
End OneRay.

Lemma walls_span p a b bound i j a_steps b_steps :
  corner (A p) a i a_steps -> corner (B p) b j b_steps -> MeshAxesCovered p a b bound ->
  exists extra, spans ((a_steps ++ b_steps) ++ extra) /\
    (extra = [] /\ dimension p <> 2%nat \/ extra = axes /\ FlatAxesCovered p a b bound).
Proof.
  intros [_ _ _ Ha] [_ _ _ Hb] [_ Hflat].
  assert (Hsolid : forall s, s = SPAN_SOLID \/ s <> SPAN_SOLID) by (intros []; auto; now right).
  assert (Hcases : dimension p <> 2%nat /\ (spans a_steps \/ spans b_steps) \/
                   FlatAxesCovered p a b bound)
    by (destruct (Nat.eq_dec (dimension p) 2), (Hsolid (span a)), (Hsolid (span b)); auto).
  destruct Hcases as [[H3D Hspans] | Haxes]; [exists [] | exists axes]; (split; [| auto]).
  - intros v Hv; destruct Hspans as [H | H], (H v Hv) as (e & He & Hve); exists e;
      rewrite !in_app_iff; auto.
  - apply (independent_spans _ x_axis y_axis z_axis); try (apply in_or_app; cbn; auto).
    rewrite dot_z_axis; cbn; lra.
Qed.

Theorem mesh_axes_suffice p a b bound n :
  nonempty p -> IsMeshOf (A p) a -> IsMeshOf (B p) b -> 0 <= bound ->
  MeshAxesCovered p a b bound -> IsDirection p n -> PushAtLeast p n bound.
Proof.
  intros [Ha_count Hb_count] Ha Hb Hbound Hcovered Hn.
  destruct (mesh_has_corners _ _ Ha_count Ha n) as (i & a_steps & Ha_corner & Ha_cone).
  destruct (mesh_has_corners _ _ Hb_count Hb (neg n)) as (j & b_steps & Hb_corner & Hb_cone).
  destruct (walls_span _ _ _ _ _ _ _ _ Ha_corner Hb_corner Hcovered) as (extra & Hspans & Hextra).
  set (walls := (a_steps ++ map neg b_steps) ++ around n extra).
  assert (Hcone : forall r, cone walls r <->
                  (cone a_steps r /\ cone b_steps (neg r)) /\ cone (around n extra) r)
    by (intros; unfold walls; now rewrite !cone_app, cone_map_neg).
  apply (rays_decide_push p bound walls i j Hbound).
  - apply spans_either_sign with (2 := Hspans); unfold walls, same_or_opposite.
    repeat setoid_rewrite in_app_iff.
    intros v [[Hv | Hv%(in_map neg)] | (e & He & Hsign)%(around_has n)]; eauto 6.
  - intros r [[Hra Hrb] _]%Hcone; rewrite Lowest_iff; eauto using corner_highest.
  - intros r Hray; destruct (proj1 (Hcone r) (proj1 Hray)) as [[Hra Hrb] Hsides].
    apply (ray_either_sign _ ((a_steps ++ b_steps) ++ extra)) in Hray
      as (e & f & He & Hf & Hpinned).
    + apply (ray_covered p a b bound i j a_steps b_steps r) with extra e f;
        auto; [| apply Ha | apply Hb].
      split; [rewrite IsZero_iff; apply Hpinned | intros H2D].
      destruct Hextra as [[_ []] | [-> _]]; [exact H2D |].
      generalize (around_same_side n axes r z_axis Hsides ltac:(cbn; auto)) (proj2 Hn H2D).
      unfold same_side; rewrite !dot_z_axis; lra.
    + unfold walls; repeat setoid_rewrite in_app_iff; unfold same_or_opposite.
      intros e [[He | (v & <- & Hv)%in_map_iff] | [(v & Hv & Hsign) _]%in_around]; eauto 6.
  - now apply (direction_nonzero p).
  - apply Hcone; auto using around_centre.
Qed.
