/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-campaign.h"

static const PlTerm causes[] = { { "none" }, { "blooded", "5.2" } };

const PlVocabulary pl_causes = PL_VOCABULARY (causes);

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
  g_array_unref (self->ledger);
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
  self->ledger = g_array_new (FALSE, FALSE, sizeof (PlEntry));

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
  copy->ledger = g_array_ref (self->ledger);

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

gboolean
pl_campaign_is_finished (const PlCampaign *self)
{
  return self->scenarios->len > 0 && pl_campaign_current_scenario (self) == NULL;
}

int
pl_campaign_battles_fought (const PlCampaign *self)
{
  return (int) self->battles->len - (pl_campaign_open_battle (self) != NULL);
}

PlBattle *
pl_campaign_open_battle (const PlCampaign *self)
{
  PlBattle *last =
      self->battles->len > 0 ? g_ptr_array_index (self->battles, self->battles->len - 1) : NULL;

  return last != NULL && !last->accepted ? last : NULL;
}

PlBattle *
pl_campaign_edit_battle (PlCampaign *self)
{
  g_autoptr (PlBattle) shared = pl_campaign_open_battle (self);

  g_assert (shared != NULL);

  return self->battles->pdata[self->battles->len - 1] = pl_battle_copy (shared);
}

PlScenario *
pl_campaign_current_scenario (const PlCampaign *self)
{
  const PlBattle *open = pl_campaign_open_battle (self);

  if (open != NULL)
    return open->setting.scenario;

  return self->battles->len < self->scenarios->len
             ? g_ptr_array_index (self->scenarios, self->battles->len)
             : NULL;
}

const PlSide *
pl_campaign_side (const PlCampaign *self, const PlScenario *scenario, int side)
{
  return pl_roster_find_side (self->roster, scenario->forces[side].side);
}

void
pl_campaign_replace_scenario (PlCampaign *self, guint index, PlScenario *scenario)
{
  g_assert (index >= self->battles->len && index < self->scenarios->len);

  pl_scenario_unref (g_ptr_array_index (self->scenarios, index));
  g_ptr_array_index (self->scenarios, index) = scenario;
}

void
pl_campaign_set_scenario (PlCampaign *self, PlScenario *scenario)
{
  g_assert (pl_campaign_open_battle (self) == NULL);

  pl_campaign_replace_scenario (self, self->battles->len, scenario);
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
