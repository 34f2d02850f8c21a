/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-matchup.h"

#include "rules/fft2/pl-volley.h"
#include "rules/pl-play.h"

#define NOISE 1e-12

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return *(const PlLength *) a - *(const PlLength *) b;
}

/* Every range at which some weapon's chances change, nearest first. */
static GArray *
list_limits (const PlStandType *firer)
{
  GArray *limits = g_array_new (FALSE, FALSE, sizeof (PlLength));

  for (int mount = 0; mount < PL_N_MOUNTS; mount++)
    {
      const PlWeapon *weapon = &firer->weapons[mount];
      const PlLength own[] = { weapon->min_range, pl_weapon_reach (weapon, PL_FFT2_FACT_SHORT),
                               weapon->range, pl_weapon_reach (weapon, PL_FFT2_FACT_LONG) };

      g_array_append_vals (limits, own, G_N_ELEMENTS (own));
    }

  g_array_sort (limits, compare_lengths);

  return limits;
}

static PlBestShot
find_best_shot (PlDuel duel, const PlBattle *battle, PlLength range, gboolean flank)
{
  PlBestShot best = { PL_NONE, { .unharmed = 1 } };

  duel.range = range;
  duel.flank = flank;

  for (int weapon = 0; weapon < PL_FFT2_N_WEAPONS; weapon++)
    {
      PlForecast forecast;
      PlBestShot shot;
      PlOrder order;

      if (pl_duel_aim_weapon (&duel, battle, (PlFft2Weapon) weapon, &order) != PL_REFUSAL_NONE)
        continue;

      pl_play_forecast (&pl_fft2, battle, &order, &forecast);
      shot = (PlBestShot){ weapon, forecast.odds };
      if (pl_best_shot_kills (&shot) > pl_best_shot_kills (&best) + NOISE)
        best = shot;
    }

  return best;
}

static gboolean
is_same_shot (const PlBestShot *a, const PlBestShot *b)
{
  return a->weapon == b->weapon && G_APPROX_VALUE (a->odds.destroyed, b->odds.destroyed, NOISE)
         && G_APPROX_VALUE (a->odds.removed, b->odds.removed, NOISE);
}

static PlMatchupSpan *
get_last (GArray *spans)
{
  return spans->len > 0 ? &g_array_index (spans, PlMatchupSpan, spans->len - 1) : NULL;
}

GArray *
pl_matchup_chart (const PlDuel *duel, PlTables *tables, PlCatalogue *catalogue)
{
  g_autoptr (PlBattle) battle = pl_duel_stage (duel, tables, catalogue);
  g_autoptr (GArray) limits = list_limits (pl_catalogue_get (catalogue, duel->firer.type));
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (PlMatchupSpan));
  PlMatchupSpan *last;

  for (guint i = 0; i < limits->len; i++)
    {
      PlMatchupSpan span = { 0, g_array_index (limits, PlLength, i) };

      last = get_last (spans);
      span.from = last != NULL ? last->to : 0;
      if (span.from == span.to)
        continue;

      span.front = find_best_shot (*duel, battle, (span.from + span.to) / 2, FALSE);
      span.flank = find_best_shot (*duel, battle, (span.from + span.to) / 2, TRUE);

      if (last != NULL && is_same_shot (&last->front, &span.front)
          && is_same_shot (&last->flank, &span.flank))
        last->to = span.to;
      else
        g_array_append_val (spans, span);
    }

  last = get_last (spans);
  if (last != NULL && last->front.weapon == PL_NONE && last->flank.weapon == PL_NONE)
    g_array_set_size (spans, spans->len - 1);

  return spans;
}
