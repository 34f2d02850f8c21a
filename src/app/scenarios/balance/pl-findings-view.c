/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/balance/pl-findings-view.h"

#include "app/widgets/pl-parts.h"
#include "narrate/pl-playtest-words.h"

#include <glib/gi18n.h>

static const char *
name_side (const PlPlaytest *playtest, int side)
{
  return pl_campaign_side (playtest->campaign, playtest->scenario, side)->name;
}

PlInk
pl_findings_view_ink (const PlPlaytest *playtest, int side)
{
  return pl_campaign_colour (playtest->campaign, playtest->scenario, side) == PL_COLOUR_BLUE
             ? PL_INK_BLUE
             : PL_INK_RED;
}

/* Takes @figure. */
static AdwActionRow *
add_figure (GtkListBox *list, const char *title, const char *subtitle, char *figure)
{
  AdwActionRow *row = pl_row_new (title, subtitle);

  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_LABEL, "label", figure, "css-classes",
                                                (const char *[]){ "numeric", NULL }, NULL));
  gtk_list_box_append (list, GTK_WIDGET (row));
  g_free (figure);
  return row;
}

void
pl_findings_view_append_summary (GtkBox *box,
                                 const PlPlaytest *playtest,
                                 const PlFindings *findings)
{
  g_autofree char *verdict = pl_playtest_words_verdict (playtest, findings);
  int n_draws = pl_findings_count_wins (findings, PL_NONE);
  g_autofree char *count =
      g_strdup_printf (_ ("Games: %d, with %d drawn. The ranges are 95%% confidence intervals."),
                       findings->n_games, n_draws);
  const PlShare shares[] = {
    { (double) pl_findings_count_wins (findings, 0) / findings->n_games,
      pl_findings_view_ink (playtest, 0) },
    { (double) n_draws / findings->n_games, PL_INK_PAPER },
    { (double) pl_findings_count_wins (findings, 1) / findings->n_games,
      pl_findings_view_ink (playtest, 1) },
  };
  GtkListBox *list;

  gtk_box_append (box, pl_text_new (verdict, "title-3"));
  gtk_box_append (box, pl_bar_new (shares, G_N_ELEMENTS (shares)));
  list = pl_section_append (box, _ ("Share of the Decided Games"));
  for (int side = 0; side < PL_N_SIDES; side++)
    add_figure (list, name_side (playtest, side), NULL,
                pl_playtest_words_rate (pl_findings_rate_wins (findings, side)));
  gtk_box_append (box, pl_text_new (count, "caption dim-label"));
}

static void
append_results (GtkBox *box, const PlPlaytest *playtest, const PlFindings *findings)
{
  const char *const grades[] = { _ ("Draw"), _ ("Narrow victory"), _ ("Clear victory"),
                                 _ ("Decisive victory") };
  GtkListBox *list = pl_section_append (box, _ ("Results, with a Replay of Each"));

  for (PlResult result = 0; result < PL_N_RESULTS; result++)
    if (findings->samples[result] != PL_NONE)
      {
        AdwActionRow *row = add_figure (
            list, grades[pl_result_grade (result)],
            result != PL_RESULT_DRAW ? name_side (playtest, pl_result_winner (result)) : NULL,
            g_strdup_printf (_ ("%.0f%%"), 100.0 * findings->results[result] / findings->n_games));

        adw_action_row_add_suffix (row,
                                   gtk_image_new_from_icon_name ("media-playback-start-symbolic"));
        pl_row_set_action (row, "balance.replay", g_variant_new_int32 (findings->samples[result]));
      }
}

static void
append_side (GtkBox *box, const PlPlaytest *playtest, const PlFindings *findings, int side)
{
  const PlState *opening = playtest->opening;
  GtkListBox *list = pl_section_append (box, name_side (playtest, side));
  double n_games = findings->n_games;

  add_figure (list, _ ("Score"), _ ("The median, and four games in five"),
              pl_playtest_words_spread (findings->half_points[side], 2));
  add_figure (list, _ ("Losses"), NULL, pl_playtest_words_spread (findings->losses[side], 1));
  for (guint i = 0; i < playtest->scenario->objectives->len; i++)
    if (findings->holds[i][side] > 0)
      add_figure (list, pl_scenario_objective (playtest->scenario, i)->name, NULL,
                  g_strdup_printf (_ ("Won in %.0f%%"), 100 * findings->holds[i][side] / n_games));

  for (int i = 0; i < opening->n_stands; i = pl_state_unit_end (opening, i))
    if (opening->stands[i].side == side)
      {
        PlShowing showing = pl_findings_sum_unit (findings, opening, i);
        g_autofree char *deeds =
            g_strdup_printf (_ ("Kills %.1f, loses %.1f of %d, and ends with %.1f on objectives"),
                             showing.kills / n_games, showing.losses / n_games,
                             pl_state_unit_end (opening, i) - i, showing.holds / n_games);

        gtk_list_box_append (
            list, GTK_WIDGET (pl_row_new (
                      pl_stand_state_unit (&opening->stands[i], playtest->campaign->roster)->name,
                      deeds)));
      }
}

void
pl_findings_view_append_details (GtkBox *box,
                                 const PlPlaytest *playtest,
                                 const PlFindings *findings)
{
  append_results (box, playtest, findings);
  for (int side = 0; side < PL_N_SIDES; side++)
    append_side (box, playtest, findings, side);
}

void
pl_findings_view_append_tweaks (GtkBox *box, const PlPlaytest *playtest, const GArray *tweaks)
{
  g_autofree char *heading =
      g_strdup_printf (_ ("Share for %s After Each Change"), name_side (playtest, 0));
  GtkListBox *list = pl_section_append (box, heading);
  guint best = 0;

  for (guint i = 0; i < tweaks->len; i++)
    if (pl_tweak_tilt (&g_array_index (tweaks, PlTweak, i))
        < pl_tweak_tilt (&g_array_index (tweaks, PlTweak, best)))
      best = i;

  for (guint i = 0; i < tweaks->len; i++)
    {
      const PlTweak *tweak = &g_array_index (tweaks, PlTweak, i);
      g_autofree char *change = pl_playtest_words_tweak (playtest, tweak);
      g_autofree char *rate = pl_playtest_words_rate (pl_tweak_rate (tweak, 0));
      AdwActionRow *row = pl_row_new (change, rate);

      if (i == best)
        {
          GtkWidget *button =
              pl_action_button_new (_ ("Apply"), "balance.apply", g_variant_new_uint32 (i));

          pl_widget_set_style (button, "suggested-action", pl_tweak_is_even (tweak));
          gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
          adw_action_row_add_suffix (row, button);
        }
      gtk_list_box_insert (list, GTK_WIDGET (row), i == best ? 0 : -1);
    }

  gtk_box_append (
      box,
      pl_text_new (
          pl_tweak_is_even (&g_array_index (tweaks, PlTweak, best))
              ? _ (
                  "The first is the smallest that comes near even. A change of quality, or a new unit, goes on the roster for the whole campaign.")
              : _ ("No one change comes near even. Apply the nearest, and look again."),
          "caption dim-label"));
}
