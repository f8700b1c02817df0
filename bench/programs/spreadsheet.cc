/* A call-heavy C++ program: a spreadsheet of formula trees, recalculated.
   SPDX-License-Identifier: GPL-3.0-or-later

   Nearly all of its work is in small virtual functions and closures, which
   is the worst case for anything that adds to the cost of a call.  */

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <memory>
#include <random>
#include <utility>
#include <vector>

using value = unsigned long;
using place = std::pair<int, int>;

enum
{
  ROWS = 100,
  COLUMNS = 20,
  FORMULA_DEPTH = 4,
  RANGE_LENGTH = 4,
  EDITS = 10,
  MODULUS = 1000003
};

struct formula
{
  virtual ~formula () = default;
  virtual value evaluate () = 0;
};

using formula_ptr = std::unique_ptr<formula>;
using operation = std::function<value (value, value)>;

struct constant : formula
{
  value number;

  explicit constant (value number) : number (number) {}
  value evaluate () override { return number; }
};

struct binary : formula
{
  operation combine;
  formula_ptr left, right;

  value evaluate () override
  {
    value first = left->evaluate ();
    return combine (first, right->evaluate ());
  }
};

struct conditional : formula
{
  formula_ptr test, if_odd, if_even;

  value evaluate () override
  {
    return (test->evaluate () % 2 ? if_odd : if_even)->evaluate ();
  }
};

/* A cell keeps its value until the sheet is edited.  */
struct cell : formula
{
  formula_ptr content;
  value cached = 0;
  bool stale = true;

  value evaluate () override
  {
    if (stale)
      {
        cached = content->evaluate () % MODULUS;
        stale = false;
      }
    return cached;
  }
};

/* A function of several cells, or a reference to one.  */
struct range : formula
{
  operation combine;
  std::vector<formula *> cells;

  value evaluate () override
  {
    value total = cells.front ()->evaluate ();
    for (size_t i = 1; i < cells.size (); i++)
      total = combine (total, cells[i]->evaluate ());
    return total;
  }
};

static std::map<place, cell> sheet;

static int
pick (int choices)
{
  /* Every build must do the same work.  */
  static std::minstd_rand generator; /* NOLINT(cert-*) */
  return static_cast<int> (generator () % choices);
}

static operation
any_operation ()
{
  static const operation operations[]
      = { std::plus<value> (), std::minus<value> (), std::multiplies<value> (),
          [] (value a, value b) { return std::max (a, b); } };
  return operations[pick (sizeof operations / sizeof *operations)];
}

/* Formulas refer to earlier rows only, so there are no cycles.  */
static formula_ptr
any_operand (int row)
{
  if (row == 0 || pick (2))
    return std::make_unique<constant> (pick (MODULUS));

  auto node = std::make_unique<range> ();
  node->combine = any_operation ();
  int from = pick (row);
  for (int count = 1 + pick (RANGE_LENGTH); count > 0; count--)
    node->cells.push_back (&sheet[{ from, pick (COLUMNS) }]);
  return node;
}

static formula_ptr
any_formula (int row, int depth) /* NOLINT(misc-no-recursion) */
{
  if (depth == 0 || pick (4) == 0)
    return any_operand (row);

  if (pick (4) == 0)
    {
      auto node = std::make_unique<conditional> ();
      node->test = any_formula (row, depth - 1);
      node->if_odd = any_formula (row, depth - 1);
      node->if_even = any_formula (row, depth - 1);
      return node;
    }

  auto node = std::make_unique<binary> ();
  node->combine = any_operation ();
  node->left = any_formula (row, depth - 1);
  node->right = any_formula (row, depth - 1);
  return node;
}

static void
edit (int row, int column)
{
  sheet[{ row, column }].content = any_formula (row, FORMULA_DEPTH);
}

static value
recalculate ()
{
  value total = 0;
  for (auto &entry : sheet)
    entry.second.stale = true;
  for (auto &entry : sheet)
    total += entry.second.evaluate ();
  return total;
}

int
main (int argc, char **argv)
{
  for (int row = 0; row < ROWS; row++)
    for (int column = 0; column < COLUMNS; column++)
      edit (row, column);

  value checksum = 0;
  for (long rounds = argc > 1 ? strtol (argv[1], nullptr, 10) : 1; rounds > 0;
       rounds--)
    {
      for (int i = 0; i < EDITS; i++)
        {
          int row = pick (ROWS);
          edit (row, pick (COLUMNS));
        }
      checksum = checksum * 31 + recalculate ();
    }
  printf ("%lu\n", checksum);
  return 0;
}
