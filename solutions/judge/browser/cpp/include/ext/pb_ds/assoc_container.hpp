// Stands in for GCC's policy-based containers, so that a template compiles if it only names them.
#pragma once

namespace __gnu_cxx {}

namespace __gnu_pbds {
struct null_type;
struct rb_tree_tag;
template <class...>
struct tree_order_statistics_node_update;
template <class Key, class Mapped, class Compare = void, class Tag = void,
          template <class...> class Update = tree_order_statistics_node_update>
class tree;
template <class...>
class gp_hash_table;
template <class...>
class cc_hash_table;
}  // namespace __gnu_pbds
