/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/pl-commitment-list.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-force-words.h"
#include "narrate/pl-history-words.h"
#include "rules/campaign/pl-call-up.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/campaign/pl-strength.h"

typedef struct
{
  PlId unit;
  int side;
  AdwActionRow *row;
  GtkSwitch *toggle;
} Line;

struct _PlCommitmentList
{
  PlPage parent_instance;

  PlRoster *roster; /* held; with @sides, what the lines are for */
  PlId sides[PL_N_SIDES];
  AdwExpanderRow *groups[PL_N_SIDES];
  GArray *lines;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (PlCommitmentList, pl_commitment_list, PL_TYPE_PAGE)

static void
switched (PlCommitmentList *self, GParamSpec *pspec, GtkSwitch *toggle)
{
  for (guint i = 0;
       !self->is_showing && pl_page_is_current (PL_PAGE (self)) && i < self->lines->len; i++)
    if (g_array_index (self->lines, Line, i).toggle == toggle)
      {
        const Line *line = &g_array_index (self->lines, Line, i);
        PlCampaign *campaign = pl_campaign_copy (pl_page_get_campaign (PL_PAGE (self)));
        PlScenario *scenario = pl_scenario_copy (pl_campaign_current_scenario (campaign));

        pl_force_pledge (&scenario->forces[line->side], line->unit,
                         !gtk_switch_get_active (toggle));
        pl_campaign_set_scenario (campaign, scenario);
        pl_campaign_model_commit (pl_page_get_model (PL_PAGE (self)), campaign);
      }
}

static void
add_side (PlCommitmentList *self, AdwPreferencesGroup *group, const PlSide *side, int index)
{
  g_autofree char *title = g_markup_escape_text (side->name, -1);

  self->sides[index] = side->id;
  self->groups[index] = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, NULL);
  adw_preferences_group_add (group, GTK_WIDGET (self->groups[index]));

  for (guint i = 0; i < side->units->len; i++)
    {
      const PlUnit *unit = g_ptr_array_index (side->units, i);
      GtkWidget *toggle = gtk_switch_new ();
      Line line = { unit->id, index, pl_control_row_new (unit->name, toggle), GTK_SWITCH (toggle) };

      g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (switched), self);
      adw_expander_row_add_row (self->groups[index], GTK_WIDGET (line.row));
      g_array_append_val (self->lines, line);
    }
}

static void
build (PlCommitmentList *self, const PlCampaign *campaign, const PlScenario *scenario)
{
  AdwPreferencesGroup *group = g_object_new (
      ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Commit or Rest"), "description",
      _ ("Where the scenario has few places, sending one unit keeps another back."), NULL);

  g_clear_pointer (&self->roster, pl_roster_unref);
  self->roster = g_atomic_rc_box_acquire (campaign->roster);
  g_array_set_size (self->lines, 0);
  for (int side = 0; side < PL_N_SIDES; side++)
    add_side (self, group, pl_campaign_side (campaign, scenario, side), side);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (group));
}

static gboolean
is_called (const PlCampaign *campaign, const PlScenario *scenario, int side, const PlUnit *unit)
{
  return pl_call_up_count_set (scenario, side, unit) > 0
         || pl_call_up_find (campaign, scenario, side, unit) != NULL;
}

/* Whether it would be called if it were sent. The trial borrows all but the pledges. */
static gboolean
has_place (const PlCampaign *campaign, const PlScenario *scenario, int side, const PlUnit *unit)
{
  g_autoptr (GArray) pledges = g_array_copy (scenario->forces[side].pledges);
  PlScenario trial = *scenario;

  trial.forces[side].pledges = pledges;
  pl_force_pledge (&trial.forces[side], unit->id, FALSE);

  return is_called (campaign, &trial, side, unit);
}

/* Returns NULL if the unit is free to go. */
static char *
find_excuse (const PlCampaign *campaign,
             const PlScenario *scenario,
             int side,
             const PlUnit *unit,
             const PlStrength *strength)
{
  const PlBattle *battle = pl_engagement_find (campaign, unit);

  if (battle != NULL)
    return g_strdup_printf (_ ("Fighting in “%s”"), battle->setting.scenario->title);
  if (strength->n_fit == 0)
    return g_strdup (pl_force_words_quality (strength));

  return has_place (campaign, scenario, side, unit)
             ? NULL
             : g_strdup (_ ("The scenario has no place for it"));
}

/* Returns the points that it brings, or PL_NONE if it stays behind. */
static int
show_line (const PlCampaign *campaign, const PlScenario *scenario, const Line *line)
{
  const PlUnit *unit = pl_roster_find_unit (campaign->roster, line->unit);
  g_auto (PlStrength) strength = pl_strength_of_stands (campaign, unit->stands);
  g_autofree char *excuse = find_excuse (campaign, scenario, line->side, unit, &strength);
  g_autoptr (GString) text =
      g_string_new (excuse != NULL ? excuse : pl_force_words_quality (&strength));
  gboolean goes = excuse == NULL && pl_engagement_is_free (campaign, scenario, line->side, unit)
                  && is_called (campaign, scenario, line->side, unit);

  if (excuse == NULL)
    pl_history_words_join (text, pl_force_words_totals (&strength));
  pl_history_words_join (text, g_strdup (unit->player));
  pl_row_set_subtitle (line->row, text->str);
  gtk_widget_set_sensitive (GTK_WIDGET (line->toggle), excuse == NULL);
  gtk_switch_set_active (line->toggle, goes);

  return goes ? strength.points : PL_NONE;
}

static void
pl_commitment_list_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlCommitmentList *self = PL_COMMITMENT_LIST (page);
  const PlScenario *scenario = pl_campaign_current_scenario (campaign);
  int counts[PL_N_SIDES] = { 0 };
  int totals[PL_N_SIDES] = { 0 };

  if (campaign->roster != self->roster || scenario->forces[0].side != self->sides[0]
      || scenario->forces[1].side != self->sides[1])
    build (self, campaign, scenario);

  self->is_showing = TRUE;
  for (guint i = 0; i < self->lines->len; i++)
    {
      const Line *line = &g_array_index (self->lines, Line, i);
      int points = show_line (campaign, scenario, line);

      counts[line->side] += points != PL_NONE;
      totals[line->side] += MAX (points, 0);
    }
  self->is_showing = FALSE;

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      guint n_units = pl_campaign_side (campaign, scenario, side)->units->len;
      g_autofree char *text = g_strdup_printf (
          ngettext ("%d of %u unit, worth about %d", "%d of %u units, worth about %d", n_units),
          counts[side], n_units, totals[side]);

      adw_expander_row_set_subtitle (self->groups[side], text);
    }
}

static void
pl_commitment_list_finalize (GObject *object)
{
  g_clear_pointer (&PL_COMMITMENT_LIST (object)->roster, pl_roster_unref);
  g_array_unref (PL_COMMITMENT_LIST (object)->lines);

  G_OBJECT_CLASS (pl_commitment_list_parent_class)->finalize (object);
}

static void
pl_commitment_list_class_init (PlCommitmentListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_commitment_list_finalize;
  PL_PAGE_CLASS (klass)->refresh = pl_commitment_list_refresh;
}

static void
pl_commitment_list_init (PlCommitmentList *self)
{
  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
}
