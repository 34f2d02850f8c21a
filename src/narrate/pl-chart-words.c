/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-chart-words.h"

#include <glib/gi18n.h>

#include "narrate/pl-fire-words.h"
#include "narrate/pl-words.h"

const char *
pl_chart_words_title (PlFireChart chart)
{
  const char *const titles[PL_N_FIRE_CHARTS] = {
    _ ("Calling Fire"), _ ("Modifiers to the Call"), _ ("Zone Radius"), _ ("Fire Index"),
    _ ("Resolution"),   _ ("Rocket Launchers"),
  };

  return titles[chart];
}

const char *
pl_chart_words_hint (PlFireChart chart)
{
  const char *const hints[PL_N_FIRE_CHARTS] = {
    _ ("Write 1/5 for never on 1 or less and now on 5 or more, -/3 for sure to come, or no."),
    _ ("A number from −6 to +6."),
    _ ("Inches, from 0.25 to 12."),
    _ ("A row of the resolution chart, from 1 to 28."),
    _ ("Write -- 5+ N, N 5+ Q or Q 5+ D, with a face from 2 to 6. N is neutralized, Q a check and D destroyed."),
    _ ("A number from 1 to 99."),
  };

  return hints[chart];
}

static char *
name_stands (PlFireChart chart, int row)
{
  int least = pl_fire_chart_least_stands (chart, row);
  int most;

  if (row + 1 == pl_fire_chart_count_rows (chart))
    return g_strdup_printf (ngettext ("%d+ stand", "%d+ stands", least), least);

  most = pl_fire_chart_least_stands (chart, row + 1) - 1;

  return least == most
             ? g_strdup_printf (ngettext ("%d stand", "%d stands", least), least)
             : g_strdup_printf (ngettext ("%d–%d stand", "%d–%d stands", most), least, most);
}

char *
pl_chart_words_row (PlFireChart chart, int row)
{
  const char *const modifiers[] = {
    _ ("On a registered point"),
    _ ("Each counter-battery battalion, against SP guns or light mortars"),
    _ ("Each counter-battery battalion, against towed guns")
  };
  const char *const rockets[] = { _ ("Rockets to a stand, below 170 mm"),
                                  _ ("Rockets to a stand, from 170 mm"),
                                  _ ("Battalions that counter-battery rockets count as") };

  switch (chart)
    {
    case PL_CHART_CALLS:
      return g_strdup (pl_fire_words_doctrine ((PlDoctrine) (PL_DOCTRINE_ABCA + row)));
    case PL_CHART_MODIFIERS:
      return g_strdup (row < PL_N_QUALITIES ? pl_words_quality (&pl_fft2, (PlQuality) row)
                                            : modifiers[row - PL_N_QUALITIES]);
    case PL_CHART_ROCKETS:
      return g_strdup (rockets[row]);
    case PL_CHART_EFFECTS:
      return g_strdup_printf (_ ("Index %d"), row + 1);
    case PL_CHART_RADIUS:
    case PL_CHART_INDEX:
      break;
    }

  return name_stands (chart, row);
}

char *
pl_chart_words_column (PlFireChart chart, int column)
{
  const char *const sizes[] = { _ ("Battalion weapons, or one stand"), _ ("Own or DS battalion"),
                                _ ("DS and GS, RAG or DAG"), _ ("Division"),
                                _ ("Division and corps") };
  const char *const exposures[] = { _ ("Soft in the open or light cover"), _ ("AFV in the open"),
                                    _ ("Heavy cover, or AFV in any") };

  if (chart == PL_CHART_CALLS)
    return g_strdup (sizes[column]);
  if (chart == PL_CHART_EFFECTS)
    return g_strdup (exposures[column]);
  if (chart == PL_CHART_INDEX)
    return g_strdup_printf (_ ("%d+ mm"), pl_calibre_band_start (column));

  return NULL;
}
