/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/pl-statistics.h"

#include <math.h>

#define Z_95 1.959963984540054

PlRate
pl_rate_of (int count, int n_tries)
{
  double n = n_tries;
  double share = n_tries > 0 ? count / n : 0.5;
  double centre = (count + Z_95 * Z_95 / 2) / (n + Z_95 * Z_95);
  double reach = Z_95 * sqrt (n * share * (1 - share) + Z_95 * Z_95 / 4) / (n + Z_95 * Z_95);

  return (PlRate){ share, MAX (centre - reach, 0), MIN (centre + reach, 1) };
}

PlSpread *
pl_spread_new (void)
{
  return g_array_new (FALSE, TRUE, sizeof (int));
}

void
pl_spread_add (PlSpread *self, guint value, int count)
{
  if (value >= self->len)
    g_array_set_size (self, value + 1);
  g_array_index (self, int, value) += count;
}

void
pl_spread_merge (PlSpread *self, const PlSpread *other)
{
  for (guint i = 0; i < other->len; i++)
    pl_spread_add (self, i, g_array_index (other, int, i));
}

int
pl_spread_percentile (const PlSpread *self, int per_cent)
{
  gint64 total = 0;
  gint64 so_far = 0;

  for (guint i = 0; i < self->len; i++)
    total += g_array_index (self, int, i);
  for (guint i = 0; i < self->len; i++)
    {
      so_far += g_array_index (self, int, i);
      if (so_far > 0 && 100 * so_far >= per_cent * total)
        return (int) i;
    }

  return 0;
}
