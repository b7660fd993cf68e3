#include "sweep/pair_set.h"

/*@ predicate same_items{Then, Now}(sx_pair_set *pairs, integer except) =
      \forall integer k; k != except ==>
        \at(pairs->items[k].low, Now) == \at(pairs->items[k].low, Then) &&
        \at(pairs->items[k].high, Now) == \at(pairs->items[k].high, Then);

    predicate same_chains{Then, Now}(sx_pair_set *pairs, integer except) =
      \forall integer node; node != except ==> chain{Now}(pairs, node) == chain{Then}(pairs, node);

    predicate same_links{Then, Now}(sx_pair_set *pairs, integer except) =
      \forall integer node; node != except ==>
        \at(pairs->links[node], Now) == \at(pairs->links[node], Then);
*/

/*@ requires storage: has_storage(pairs);
    assigns \nothing;
    ensures head: \result == pairs->capacity + hash(low, high, pairs->capacity);
    ensures bounds: pairs->capacity <= \result < 2 * pairs->capacity;
*/
static size_t head_for(const sx_pair_set *pairs, uint32_t low, uint32_t high)
{
    uint64_t mixed = (SX_HASH_LOW * (uint64_t)low + SX_HASH_HIGH * (uint64_t)high) % SX_HASH_PRIME;
    return pairs->capacity + mixed % pairs->capacity;
}

void sx_pair_set_clear(sx_pair_set *pairs)
{
    pairs->count = 0;
    /*@ loop invariant bounds: pairs->capacity <= head <= 2 * pairs->capacity;
        loop invariant empty: \forall integer h; pairs->capacity <= h < head ==> pairs->links[h] == 0;
        loop assigns head, pairs->links[0 .. 2 * pairs->capacity - 1];
        loop variant 2 * pairs->capacity - head;
    */
    for (size_t head = pairs->capacity; head < 2 * pairs->capacity; head++) {
        pairs->links[head] = 0;
    }
}

size_t sx_pair_set_find(const sx_pair_set *pairs, uint32_t low, uint32_t high)
{
    size_t node = head_for(pairs, low, high);
    /*@ loop invariant node: is_node(pairs, -1, node);
        loop invariant chain: chain(pairs, node) == hash(low, high, pairs->capacity);
        loop invariant absent: \forall integer k; node <= k ==> !holds_at(pairs, k, low, high);
        loop assigns node;
        loop variant node;
    */
    for (;;) {
        /*@ assert on_chain: \forall integer k;
              holds_at(pairs, k, low, high) ==> is_item(pairs, -1, k) && chain(pairs, k) == chain(pairs, node); */
        //@ assert not_skipped: \forall integer k; holds_at(pairs, k, low, high) ==> k < pairs->links[node];
        if (pairs->links[node] == 0) {
            return pairs->count;
        }
        node = pairs->links[node] - 1;
        if (pairs->items[node].low == low && pairs->items[node].high == high) {
            return node;
        }
    }
}

/* The node whose link leads to item k, or would if k were on its chain. */
/*@ requires is_set: chained(pairs, hole) && k < pairs->count;
    assigns \nothing;
    ensures node: is_node(pairs, hole, \result) && chain(pairs, \result) == chain(pairs, k);
    ensures spans: pairs->links[\result] - 1 <= k < \result;
*/
static size_t node_above(const sx_pair_set *pairs, size_t k) /*@ ghost (int64_t hole) */
{
    size_t node = head_for(pairs, pairs->items[k].low, pairs->items[k].high);
    /*@ loop invariant node: is_node(pairs, hole, node) && chain(pairs, node) == chain(pairs, k);
        loop invariant spans: k < node;
        loop assigns node;
        loop variant node;
    */
    while (pairs->links[node] > k + 1) {
        node = pairs->links[node] - 1;
    }
    return node;
}

/*@ requires storage: has_storage(pairs) && node < 2 * pairs->capacity;
    requires link: link <= pairs->capacity;
    assigns pairs->links[node];
    ensures link: pairs->links[node] == link && same_links{Pre, Post}(pairs, node);
    ensures items: same_items{Pre, Post}(pairs, -1);
    ensures chains: same_chains{Pre, Post}(pairs, -1);
*/
static void set_link(sx_pair_set *pairs, size_t node, size_t link)
{
    pairs->links[node] = (uint32_t)link;
}

/*@ requires is_set: chained(pairs, -1) && k < pairs->count;
    assigns pairs->links[0 .. 2 * pairs->capacity - 1];
    ensures descend: links_descend(pairs, k);
    ensures skip_nothing: links_skip_nothing(pairs, k);
    ensures items: same_items{Pre, Post}(pairs, -1);
*/
static void unchain(sx_pair_set *pairs, size_t k)
{
    size_t above = node_above(pairs, k) /*@ ghost (-1) */;
    //@ assert item: is_item(pairs, -1, k) && is_node(pairs, -1, k);
    //@ assert leads_here: pairs->links[above] == k + 1;
    /*@ assert only_one: \forall integer node;
          is_node(pairs, -1, node) && pairs->links[node] == k + 1 ==> node == above; */
    set_link(pairs, above, pairs->links[k]);
}

/*@ requires is_set: chained(pairs, k) && k < pairs->count;
    assigns pairs->links[0 .. 2 * pairs->capacity - 1];
    ensures descend: links_descend(pairs, -1);
    ensures skip_nothing: links_skip_nothing(pairs, -1);
    ensures items: same_items{Pre, Post}(pairs, -1);
*/
static void enchain(sx_pair_set *pairs, size_t k)
{
    size_t above = node_above(pairs, k) /*@ ghost ((int64_t)k) */;
    /*@ assert only_one: \forall integer node;
          is_node(pairs, k, node) && chain(pairs, node) == chain(pairs, k) &&
          pairs->links[node] <= k < node ==> node == above; */
    set_link(pairs, k, pairs->links[above]);
    set_link(pairs, above, k + 1);
}

/*@ requires is_set: chained(pairs, k) && k < pairs->count;
    assigns pairs->items[k];
    ensures descend: links_descend(pairs, k);
    ensures skip_nothing: links_skip_nothing(pairs, k);
    ensures items: holds_at(pairs, k, low, high) && same_items{Pre, Post}(pairs, k);
*/
static void fill_hole(sx_pair_set *pairs, size_t k, uint32_t low, uint32_t high)
{
    pairs->items[k].low = low;
    pairs->items[k].high = high;
    //@ assert items: same_items{Pre, Here}(pairs, k);
    //@ assert links: same_links{Pre, Here}(pairs, -1);
    //@ assert chains: same_chains{Pre, Here}(pairs, k);
}

bool sx_pair_set_insert(sx_pair_set *pairs, uint32_t low, uint32_t high)
{
    size_t end = pairs->count;
    if (sx_pair_set_find(pairs, low, high) < end) {
        return true;
    }
    if (end == pairs->capacity) {
        return false;
    }
    pairs->count = end + 1;
    fill_hole(pairs, end, low, high);
    enchain(pairs, end);
    return true;
}

void sx_pair_set_delete(sx_pair_set *pairs, uint32_t low, uint32_t high)
{
    size_t k = sx_pair_set_find(pairs, low, high);
    if (k == pairs->count) {
        return;
    }
    size_t last = pairs->count - 1;
    unchain(pairs, last);
    pairs->count = last;
    if (k < last) {
        unchain(pairs, k);
        fill_hole(pairs, k, pairs->items[last].low, pairs->items[last].high);
        enchain(pairs, k);
    }
}
