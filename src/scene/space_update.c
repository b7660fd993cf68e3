/* Changing a space. All the changes go down the tree together, and only where they reach. */
#include "scene/space.h"

/* A route is a change's place in the list, times 4, and whether it met the cell and meets it. */
enum { WAS_HERE = 1, IS_HERE = 2, ROUTE_FLAGS = 2 };

typedef struct update {
    sx_workshop *shop;
    const sx_change *changes;
    const sx_listener *listener;
    SX_LIST(sx_item) items; /* of the subtree that is being built again */
} update;

/* A cell, and its part of shop->stack: routes, or while building, places in `items`. */
typedef struct share {
    sx_extent cell;
    size_t first, count;
    size_t population; /* once the changes are made */
} share;

static const sx_extent everywhere = {{INT64_MIN, INT64_MIN, INT64_MIN},
                                     {INT64_MAX, INT64_MAX, INT64_MAX}};

static const sx_change *change_of(const update *u, uint32_t route)
{
    return &u->changes[route >> ROUTE_FLAGS];
}

static bool tell(const update *u, const sx_region *region, sx_pair_visit *visit)
{
    return visit == NULL || sx_region_report(u->shop, region, visit, u->listener->context);
}

/* An empty share for one side of a plane, on top of the stack, with room for all of the whole. */
static bool open_side(update *u, const share *whole, const sx_plane *plane, int side, share *part)
{
    *part = (share){.cell = whole->cell, .first = u->shop->stack.count};
    if (side == 0) {
        part->cell.max[plane->axis] = plane->key - 1;
    } else {
        part->cell.min[plane->axis] = plane->key;
    }
    return SX_RESERVE(u->shop->stack, part->first + whole->count);
}

/* NOLINTBEGIN(misc-no-recursion): each level of the tree sheds a share of the boxes */
static bool build(update *u, sx_space **place, const share *whole, int last_axis);

static bool build_side(update *u, sx_space *node, const share *whole, int side)
{
    share part;
    if (!open_side(u, whole, &node->plane, side, &part)) {
        return false;
    }
    uint32_t *stack = u->shop->stack.items;
    for (size_t i = 0; i < whole->count; i++) {
        uint32_t pick = stack[whole->first + i];
        stack[part.first + part.count] = pick;
        part.count += sx_reaches_side(&u->items.items[pick].extent, &node->plane, side);
    }
    u->shop->stack.count += part.count;
    bool built = build(u, &node->sides[side], &part, node->plane.axis);
    u->shop->stack.count = part.first;
    return built;
}

static bool build(update *u, sx_space **place, const share *whole, int last_axis)
{
    if (whole->count == 0) {
        return true;
    }
    sx_space *node = *place = calloc(1, sizeof *node);
    if (node == NULL) {
        return false;
    }
    node->population = whole->count;
    const uint32_t *picks = u->shop->stack.items + whole->first;
    if (whole->count > u->shop->tuning.region_size) {
        if (!sx_choose_plane(u->shop, u->items.items, picks, whole->count, last_axis,
                             &node->plane)) {
            return false;
        }
        if (node->plane.cost <= SX_MAX_SPLIT_COST) {
            return build_side(u, node, whole, 0) && build_side(u, node, whole, 1);
        }
    }
    node->region = sx_region_create(u->shop, &whole->cell, u->items.items, picks, whole->count);
    return node->region != NULL && tell(u, node->region, u->listener->meets);
}

/* Whether this is the first region of the cell that the extent meets. */
static bool is_first_sight(const sx_region *region, const sx_extent *cell, const sx_extent *extent)
{
    for (int axis = 0; axis < 3; axis++) {
        int64_t wall = region->cell.min[axis];
        if (extent->min[axis] < wall && cell->min[axis] < wall) {
            return false;
        }
    }
    return true;
}

/* Reports the old pairs of a subtree, and lists its unchanged items. */
static bool salvage(update *u, const sx_space *node, const sx_extent *cell)
{
    if (node == NULL) {
        return true;
    }
    const sx_region *region = node->region;
    if (region == NULL) {
        return salvage(u, node->sides[0], cell) && salvage(u, node->sides[1], cell);
    }
    for (size_t seat = 0; seat < sx_region_seats(region); seat++) {
        sx_item item = {sx_region_extent(region, seat), region->owners[seat]};
        if (item.number != SX_NONE && u->shop->marks.items[item.number] == 0 &&
            is_first_sight(region, cell, &item.extent) && !SX_PUSH(u->items, item)) {
            return false;
        }
    }
    return tell(u, region, u->listener->met);
}

static bool rebuild(update *u, sx_space **place, const share *routes)
{
    share picks = {routes->cell, u->shop->stack.count, routes->population, routes->population};
    u->items.count = 0;
    if (!SX_RESERVE(u->items, picks.count) ||
        !SX_RESERVE(u->shop->stack, picks.first + picks.count) ||
        !salvage(u, *place, &routes->cell)) {
        return false;
    }
    sx_space_free(place);
    uint32_t *stack = u->shop->stack.items;
    for (size_t i = 0; i < routes->count; i++) {
        uint32_t route = stack[routes->first + i];
        const sx_change *change = change_of(u, route);
        if (route & IS_HERE && !SX_PUSH(u->items, ((sx_item){*change->after, change->number}))) {
            return false;
        }
    }
    for (uint32_t i = 0; i < picks.count; i++) {
        stack[u->shop->stack.count++] = i;
    }
    bool built = build(u, place, &picks, 0);
    u->shop->stack.count = picks.first;
    return built;
}

/* A leaf that no plane would divide, or that is crowded, is looked at again once it has changed. */
static bool leaf_will_do(const sx_space *leaf, const share *routes)
{
    size_t seats = sx_region_seats(leaf->region);
    bool awkward = leaf->region->crowded || leaf->plane.cost > SX_MAX_SPLIT_COST;
    return routes->population > 0 && routes->population <= seats &&
           seats <= 2 * routes->population + 4 &&
           !(awkward && 4 * (leaf->turnover + routes->count) > seats);
}

static bool update_leaf(update *u, sx_space *leaf, const share *routes)
{
    sx_region *region = leaf->region;
    if (!tell(u, region, u->listener->met)) {
        return false;
    }
    for (size_t seat = 0; seat < sx_region_seats(region); seat++) {
        uint32_t owner = region->owners[seat];
        uint32_t mark = owner == SX_NONE ? 0 : u->shop->marks.items[owner];
        if (mark == 0) {
            continue;
        }
        const sx_extent *after = u->changes[mark - 1].after;
        if (sx_is_somewhere(after) && sx_extents_meet(after, &region->cell)) {
            sx_region_move(region, seat, after);
        } else {
            region->owners[seat] = SX_NONE;
        }
    }
    for (size_t i = 0; i < routes->count; i++) {
        uint32_t route = u->shop->stack.items[routes->first + i];
        if (!(route & WAS_HERE)) {
            sx_region_admit(region, change_of(u, route)->number, change_of(u, route)->after);
        }
    }
    leaf->turnover += routes->count;
    return sx_region_refresh(u->shop, region) && tell(u, region, u->listener->meets);
}

static size_t population_of(const sx_space *node)
{
    return node == NULL ? 0 : node->population;
}

/* Adds a route to the share on top of the stack, if it has any business there. */
static void add_route(uint32_t *stack, share *routes, uint32_t change, bool was_here, bool is_here)
{
    stack[routes->first + routes->count] =
        change << ROUTE_FLAGS | (was_here ? WAS_HERE : 0U) | (is_here ? IS_HERE : 0U);
    routes->count += was_here || is_here;
    routes->population = routes->population + is_here - was_here;
}

static bool route_side(update *u, const sx_space *node, const share *whole, int side, share *part)
{
    if (!open_side(u, whole, &node->plane, side, part)) {
        return false;
    }
    part->population = population_of(node->sides[side]);
    uint32_t *stack = u->shop->stack.items;
    for (size_t i = 0; i < whole->count; i++) {
        uint32_t route = stack[whole->first + i];
        const sx_change *change = change_of(u, route);
        add_route(stack, part, route >> ROUTE_FLAGS,
                  sx_reaches_side(change->before, &node->plane, side) && (route & WAS_HERE),
                  sx_reaches_side(change->after, &node->plane, side) && (route & IS_HERE));
    }
    u->shop->stack.count += part->count;
    return true;
}

/* A plane stays until it has lost half of its benefit. */
static bool plane_will_do(const update *u, const sx_space *node, const share *whole,
                          const share parts[2])
{
    size_t sides[2] = {parts[0].population, parts[1].population};
    return 2 * whole->population > u->shop->tuning.region_size &&
           2 * sx_split_cost(sides, whole->population) <= node->plane.cost + 1;
}

static bool apply(update *u, sx_space **place, const share *routes)
{
    sx_space *node = *place;
    if (routes->count == 0) {
        return true;
    }
    if (node == NULL || (node->region != NULL && !leaf_will_do(node, routes))) {
        return rebuild(u, place, routes);
    }
    node->population = routes->population;
    if (node->region != NULL) {
        return update_leaf(u, node, routes);
    }
    share parts[2];
    if (!route_side(u, node, routes, 0, &parts[0]) || !route_side(u, node, routes, 1, &parts[1])) {
        return false;
    }
    bool applied = plane_will_do(u, node, routes, parts) ? apply(u, &node->sides[0], &parts[0]) &&
                                                               apply(u, &node->sides[1], &parts[1])
                                                         : rebuild(u, place, routes);
    u->shop->stack.count = parts[0].first;
    return applied;
}
/* NOLINTEND(misc-no-recursion) */

static bool set_mark(sx_workshop *shop, uint32_t number, uint32_t mark)
{
    while (shop->marks.count <= number) {
        if (!SX_PUSH(shop->marks, 0)) {
            return false;
        }
    }
    shop->marks.items[number] = mark;
    return true;
}

bool sx_space_update(sx_workshop *shop, sx_space **space, const sx_change *changes, size_t count,
                     const sx_listener *listener)
{
    update u = {.shop = shop, .changes = changes, .listener = listener};
    share routes = {.cell = everywhere, .population = population_of(*space)};
    if (!SX_RESERVE(shop->stack, count)) {
        return false;
    }
    uint32_t marked = 0;
    for (; marked < count && set_mark(shop, changes[marked].number, marked + 1); marked++) {
        add_route(shop->stack.items, &routes, marked, sx_is_somewhere(changes[marked].before),
                  sx_is_somewhere(changes[marked].after));
    }
    shop->stack.count = routes.count;
    bool applied = marked == count && apply(&u, space, &routes);
    for (size_t i = 0; i < marked; i++) {
        shop->marks.items[changes[i].number] = 0;
    }
    SX_RELEASE(u.items);
    return applied;
}
