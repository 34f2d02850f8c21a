/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-campaign.h"

#include "base/pl-error.h"
#include "model/pl-itinerary.h"

#include <glib/gi18n.h>

static void
clear_campaign (gpointer data)
{
  PlCampaign *self = data;

  g_ref_string_release (self->title);
  g_ref_string_release (self->summary);
  g_ref_string_release (self->rules);
  pl_tables_unref (self->tables);
  pl_catalogue_unref (self->catalogue);
  pl_roster_unref (self->roster);
  g_ptr_array_unref (self->scenarios);
  g_ptr_array_unref (self->battles);
  pl_course_unref (self->course);
  pl_ledger_unref (self->ledger);
}

PlCampaign *
pl_campaign_new (const char *title, const char *rules, int year)
{
  PlCampaign *self = g_atomic_rc_box_new0 (PlCampaign);

  self->title = g_ref_string_new (title);
  self->summary = g_ref_string_new ("");
  self->rules = g_ref_string_new (rules);
  self->year = year;
  self->tables = pl_tables_new ();
  self->catalogue = pl_catalogue_new ();
  self->roster = pl_roster_new ();
  self->scenarios = g_ptr_array_new_with_free_func ((GDestroyNotify) pl_scenario_unref);
  self->battles = g_ptr_array_new_with_free_func ((GDestroyNotify) pl_battle_unref);
  self->course = pl_course_new ();
  self->ledger = pl_ledger_new ();

  return self;
}

static gpointer
share (gconstpointer box, gpointer user_data)
{
  return g_atomic_rc_box_acquire ((gpointer) box);
}

PlCampaign *
pl_campaign_copy (const PlCampaign *self)
{
  PlCampaign *copy = g_atomic_rc_box_dup (sizeof *self, (PlCampaign *) self);

  g_ref_string_acquire (copy->title);
  g_ref_string_acquire (copy->summary);
  g_ref_string_acquire (copy->rules);
  copy->tables = g_atomic_rc_box_acquire (self->tables);
  copy->catalogue = g_atomic_rc_box_acquire (self->catalogue);
  copy->roster = g_atomic_rc_box_acquire (self->roster);
  copy->scenarios = g_ptr_array_copy (self->scenarios, share, NULL);
  copy->battles = g_ptr_array_copy (self->battles, share, NULL);
  copy->course = g_atomic_rc_box_acquire (self->course);
  copy->ledger = g_atomic_rc_box_acquire (self->ledger);

  return copy;
}

void
pl_campaign_unref (PlCampaign *self)
{
  g_atomic_rc_box_release_full (self, clear_campaign);
}

void
pl_campaign_set_title (PlCampaign *self, const char *title)
{
  g_ref_string_release (self->title);
  self->title = g_ref_string_new (title);
}

void
pl_campaign_set_summary (PlCampaign *self, const char *summary)
{
  g_ref_string_release (self->summary);
  self->summary = g_ref_string_new (summary);
}

gboolean
pl_campaign_is_finished (const PlCampaign *self)
{
  return pl_itinerary_finale (self) != NULL
         || (self->scenarios->len > 0 && !self->course->is_open_ended
             && pl_campaign_current_scenario (self) == NULL);
}

int
pl_campaign_battles_fought (const PlCampaign *self)
{
  int count = 0;

  for (guint i = 0; i < self->battles->len; i++)
    count += pl_campaign_battle (self, i)->accepted;

  return count;
}

int
pl_campaign_next_number (const PlCampaign *self)
{
  return self->battles->len > 0 ? pl_campaign_battle (self, self->battles->len - 1)->number + 1 : 1;
}

PlBattle *
pl_campaign_find_battle (const PlCampaign *self, const char *scenario)
{
  for (guint i = 0; i < self->battles->len; i++)
    if (g_str_equal (pl_campaign_battle (self, i)->setting.scenario->id, scenario))
      return pl_campaign_battle (self, i);

  return NULL;
}

PlBattle *
pl_campaign_find_numbered_battle (const PlCampaign *self, int number)
{
  for (guint i = 0; i < self->battles->len; i++)
    if (pl_campaign_battle (self, i)->number == number)
      return pl_campaign_battle (self, i);

  return NULL;
}

static PlScenario *
find_open_scenario (const PlCampaign *self, gboolean is_away)
{
  for (guint i = 0; i < self->battles->len; i++)
    {
      const PlBattle *battle = pl_campaign_battle (self, i);

      if (!battle->accepted && (battle->custody == PL_CUSTODY_AWAY) == is_away)
        return battle->setting.scenario;
    }

  return NULL;
}

PlScenario *
pl_campaign_current_scenario (const PlCampaign *self)
{
  int index = self->focus != NULL ? pl_campaign_find_scenario (self, self->focus) : PL_NONE;
  const PlBattle *battle = index != PL_NONE ? pl_campaign_find_battle (self, self->focus) : NULL;
  PlScenario *scenario;

  if (battle != NULL && !battle->accepted)
    return battle->setting.scenario;
  if (battle == NULL && index != PL_NONE)
    return pl_campaign_scenario (self, (guint) index);

  scenario = find_open_scenario (self, FALSE);
  if (scenario == NULL)
    scenario = pl_itinerary_first_ready (self);

  return scenario != NULL ? scenario : find_open_scenario (self, TRUE);
}

PlBattle *
pl_campaign_open_battle (const PlCampaign *self)
{
  const PlScenario *scenario = pl_campaign_current_scenario (self);

  return scenario != NULL ? pl_campaign_find_battle (self, scenario->id) : NULL;
}

PlBattle *
pl_campaign_edit_this_battle (PlCampaign *self, const PlBattle *battle)
{
  g_autoptr (PlBattle) shared = (PlBattle *) battle;
  guint index = 0;

  if (!g_ptr_array_find (self->battles, shared, &index))
    g_assert_not_reached ();

  return self->battles->pdata[index] = pl_battle_copy (shared);
}

PlBattle *
pl_campaign_edit_battle (PlCampaign *self)
{
  return pl_campaign_edit_this_battle (self, pl_campaign_open_battle (self));
}

PlCourse *
pl_campaign_edit_course (PlCampaign *self)
{
  g_autoptr (PlCourse) shared = self->course;

  return self->course = pl_course_copy (shared);
}

PlLedger *
pl_campaign_edit_ledger (PlCampaign *self)
{
  g_autoptr (PlLedger) shared = self->ledger;

  return self->ledger = pl_ledger_copy (shared, G_MAXUINT);
}

const char *
pl_campaign_title_of (const PlCampaign *self, const char *id)
{
  const PlFinale *finale = pl_course_find_finale (self->course, id);

  return finale != NULL ? finale->title : pl_campaign_scenario_of (self, id)->title;
}

const PlScenario *
pl_campaign_scenario_of (const PlCampaign *self, const char *id)
{
  return pl_campaign_scenario (self, (guint) pl_campaign_find_scenario (self, id));
}

const PlSide *
pl_campaign_side (const PlCampaign *self, const PlScenario *scenario, int side)
{
  return pl_roster_find_side (self->roster, scenario->forces[side].side);
}

PlColour
pl_campaign_colour (const PlCampaign *self, const PlScenario *scenario, int side)
{
  PlColour first = pl_campaign_side (self, scenario, 0)->colour;

  return (side == 0) == (first == PL_COLOUR_BLUE) ? PL_COLOUR_BLUE : PL_COLOUR_RED;
}

void
pl_campaign_replace_scenario (PlCampaign *self, guint index, PlScenario *scenario)
{
  g_assert (index < self->scenarios->len && !pl_campaign_has_begun (self, index));

  pl_scenario_unref (g_ptr_array_index (self->scenarios, index));
  g_ptr_array_index (self->scenarios, index) = scenario;
}

void
pl_campaign_set_scenario (PlCampaign *self, PlScenario *scenario)
{
  int index = pl_campaign_find_scenario (self, pl_campaign_current_scenario (self)->id);

  pl_campaign_replace_scenario (self, (guint) index, scenario);
}

int
pl_campaign_find_scenario (const PlCampaign *self, const char *id)
{
  for (guint i = 0; i < self->scenarios->len; i++)
    if (g_ascii_strcasecmp (pl_campaign_scenario (self, i)->id, id) == 0)
      return (int) i;

  return PL_NONE;
}

PlSetting
pl_campaign_setting (const PlCampaign *self, const PlScenario *scenario)
{
  return (PlSetting){ self->tables, self->catalogue, (PlScenario *) scenario,
                      scenario->year != 0 ? scenario->year : self->year };
}

/* Has each battle look to the campaign's present parts. */
static void
rebind_battles (PlCampaign *self)
{
  for (guint i = 0; i < self->battles->len; i++)
    {
      g_autoptr (PlBattle) shared = g_ptr_array_index (self->battles, i);
      PlBattle *battle = pl_battle_copy (shared);

      pl_tables_unref (battle->setting.tables);
      pl_catalogue_unref (battle->setting.catalogue);
      battle->setting.tables = g_atomic_rc_box_acquire (self->tables);
      battle->setting.catalogue = g_atomic_rc_box_acquire (self->catalogue);
      g_ptr_array_index (self->battles, i) = battle;
    }
}

void
pl_campaign_set_tables (PlCampaign *self, PlTables *tables)
{
  pl_tables_unref (self->tables);
  self->tables = tables;
  rebind_battles (self);
}

void
pl_campaign_set_catalogue (PlCampaign *self, PlCatalogue *catalogue)
{
  pl_catalogue_unref (self->catalogue);
  self->catalogue = catalogue;
  rebind_battles (self);
}

gboolean
pl_campaign_uses_type (const PlCampaign *self, int type)
{
  for (guint i = 0; i < self->battles->len; i++)
    {
      const PlState *opening = ((const PlBattle *) g_ptr_array_index (self->battles, i))->opening;

      for (int j = 0; j < opening->n_stands; j++)
        if (opening->stands[j].type == type)
          return TRUE;
    }

  return pl_roster_fields (self->roster, type);
}

int
pl_campaign_find_type (const PlCampaign *self, const char *id)
{
  for (int i = 0; i < (int) self->catalogue->types->len; i++)
    if (g_ascii_strcasecmp (pl_catalogue_get (self->catalogue, i)->id, id) == 0
        && pl_campaign_uses_type (self, i))
      return i;

  return PL_NONE;
}

gboolean
pl_campaign_check_rules (const PlCampaign *self, const PlCampaign *source, GError **error)
{
  if (!g_str_equal (self->rules, source->rules))
    g_set_error (error, PL_ERROR, PL_ERROR_REFUSED,
                 _ ("“%s” is for another rule set than this campaign’s."), source->title);

  return g_str_equal (self->rules, source->rules);
}
