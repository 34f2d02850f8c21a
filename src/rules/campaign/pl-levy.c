/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-levy.h"

#include <glib/gi18n.h>

#include "rules/campaign/pl-transfers.h"

/* One entry of a list, while it is being raised. */
typedef struct
{
  const PlLevy *levy;
  PlRosterEdit *edit;
  const PlElement *parent;
  const PlPattern *entry;
  const PlUnit *before;
  PlId batch;
  const PlUnit *owner; /* whose parts are being raised, or NULL */
} Batch;

static int
years_out_of_service (const PlStandType *type, int year)
{
  return MAX (MAX (type->first_year - year, year - type->last_year), 0);
}

GPtrArray *
pl_levy_list_options (const PlLevy *self, const PlArmyChoice *choice)
{
  GPtrArray *options = g_ptr_array_new ();
  const PlStandType *nearest = NULL;

  for (char **id = choice->types; *id != NULL; id++)
    {
      const PlStandType *type = pl_catalogue_get (
          self->library, pl_catalogue_find_nearest (self->library, *id, self->year));

      if (pl_stand_type_serves_in (type, self->year))
        g_ptr_array_add (options, (gpointer) type);
      if (nearest == NULL
          || years_out_of_service (type, self->year) < years_out_of_service (nearest, self->year))
        nearest = type;
    }

  if (options->len == 0)
    g_ptr_array_add (options, (gpointer) nearest);

  return options;
}

const PlStandType *
pl_levy_pick (const PlLevy *self, const PlArmyChoice *choice)
{
  g_autoptr (GPtrArray) options = pl_levy_list_options (self, choice);
  const char *picked = self->picks != NULL ? g_hash_table_lookup (self->picks, choice) : NULL;

  for (guint i = 0; i < options->len; i++)
    if (g_strcmp0 (((const PlStandType *) g_ptr_array_index (options, i))->id, picked) == 0)
      return g_ptr_array_index (options, i);

  return g_ptr_array_index (options, 0);
}

static gboolean
is_designator_taken (const GArray *siblings, const char *designator)
{
  g_autofree char *start = g_strconcat (designator, " ", NULL);

  for (guint i = 0; i < siblings->len; i++)
    if (g_str_has_prefix (pl_element_name (&g_array_index (siblings, PlElement, i)), start))
      return TRUE;

  return FALSE;
}

/* The first letter or number that is free in the formation, so one that was exchanged is reused. */
static char *
name_unit (const Batch *self, const PlPattern *pattern)
{
  g_autoptr (GArray) siblings = pl_element_list_children (self->parent);

  for (char **designator = pattern->army->designators;
       pattern->title != NULL && *designator != NULL; designator++)
    if (!is_designator_taken (siblings, *designator))
      return g_strconcat (*designator, " ", pattern->title, NULL);

  if (self->owner != NULL)
    return g_strdup_printf ("%s, %s", self->owner->name, pattern->name);

  return pl_roster_edit_take_name (self->edit, self->parent, pattern->name);
}

static PlUnit *
add_unit (Batch *self, const char *name, PlEchelon echelon)
{
  PlUnit *unit = pl_roster_edit_add_unit (self->edit, self->parent, name, echelon);

  if (self->batch == 0)
    self->batch = unit->id;
  unit->batch = self->batch;
  unit->pattern = g_strdup (self->entry->key);
  pl_unit_move (unit, unit->side, unit->formation, self->before);

  return unit;
}

static void
add_stands (const Batch *self, PlUnit *unit, const PlArmyLine *line, int count)
{
  const PlLevy *levy = self->levy;
  const PlStandType *type = pl_levy_pick (levy, line->choice);

  for (int i = 0; i < count; i++)
    {
      PlStand *stand = pl_roster_edit_add_stand (self->edit, unit, NULL, type,
                                                 pl_army_grade_quality (levy->grade, levy->year));

      stand->is_reservist = levy->grade->is_reserve;
      stand->assignment = line->assignment;
      stand->assignment.attributes = levy->grade->attributes;
      pl_levy_raise_crew (levy->library, self->edit, stand);
      if (line->n_batteries > 0)
        stand->assignment.battery = 1 + i * line->n_batteries / count;
    }
}

static void
raise_lines (Batch *self, const PlPattern *pattern)
{
  g_autofree char *name = name_unit (self, pattern);
  /* Translators: the name of a battalion */
  g_autofree char *special_name = g_strdup_printf (_ ("%s, Special Company"), name);
  PlUnit *unit = add_unit (self, name, pattern->echelon);
  PlUnit *special = NULL;

  for (guint i = 0; i < pattern->lines->len; i++)
    {
      const PlArmyLine *line = &g_array_index (pattern->lines, PlArmyLine, i);
      int n_special = self->levy->has_special_companies ? line->n_special : 0;

      if (!pl_years_include (line->years, self->levy->year))
        continue;

      add_stands (self, unit, line, line->count - n_special);
      if (n_special > 0 && special == NULL)
        special = add_unit (self, special_name, PL_ECHELON_COMPANY);
      add_stands (self, special, line, n_special);
    }

  if (pattern->parts->len > 0)
    self->owner = unit;
}

static int
count_in_year (const PlArmyPart *part, int year)
{
  return pl_years_include (part->years, year) ? part->count : 0;
}

static void
raise_pattern (Batch *self, const PlPattern *pattern)
{
  if (pattern->lines->len > 0)
    raise_lines (self, pattern);

  for (guint i = 0; i < pattern->parts->len; i++)
    {
      const PlArmyPart *part = &g_array_index (pattern->parts, PlArmyPart, i);

      for (int j = 0; j < count_in_year (part, self->levy->year); j++)
        raise_pattern (self, part->pattern);
    }
}

PlId
pl_levy_raise_units (const PlLevy *self,
                     PlRosterEdit *edit,
                     const PlElement *parent,
                     const PlPattern *pattern,
                     const PlUnit *before)
{
  Batch batch = { self, edit, parent, pattern, before };

  raise_pattern (&batch, pattern);

  return batch.batch;
}

/* A team goes by its own name on the map and in the log, so a later squad's take its number. */
static void
number_teams (const PlFormation *squad)
{
  for (guint i = 0; i < squad->side->units->len; i++)
    {
      PlUnit *unit = g_ptr_array_index (squad->side->units, i);

      if (unit->formation == squad)
        {
          g_autofree char *name = unit->name;

          unit->name = g_strdup_printf ("%s/%u", name, squad->side->formations->len);
        }
    }
}

PlFormation *
pl_levy_raise_formation (const PlLevy *self,
                         PlRosterEdit *edit,
                         PlSide *side,
                         const PlPattern *pattern,
                         const char *name)
{
  PlFormation *formation = pl_roster_edit_add_formation (edit, side, name, pattern->echelon);
  PlElement parent = pl_element_of_formation (formation);

  formation->pattern = g_strdup (pattern->key);
  for (guint i = 0; i < pattern->parts->len; i++)
    {
      const PlArmyPart *part = &g_array_index (pattern->parts, PlArmyPart, i);

      for (int j = 0; j < count_in_year (part, self->year); j++)
        pl_levy_raise_units (self, edit, &parent, part->pattern, NULL);
    }
  if (edit->campaign->tables->has_values && side->formations->len > 1)
    number_teams (formation);

  return formation;
}

static gboolean
is_of_batch (const PlUnit *unit, const PlUnit *other)
{
  return other == unit
         || (unit->batch != 0 && other->batch == unit->batch
             && other->formation == unit->formation);
}

GArray *
pl_levy_list_batch (const PlUnit *unit)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (PlId));

  for (guint i = 0; i < unit->side->units->len; i++)
    {
      const PlUnit *other = g_ptr_array_index (unit->side->units, i);

      if (is_of_batch (unit, other))
        g_array_append_val (ids, other->id);
    }

  return ids;
}

PlId
pl_levy_exchange (const PlLevy *self,
                  PlRosterEdit *edit,
                  const PlUnit *unit,
                  const PlPattern *pattern,
                  GError **error)
{
  g_autoptr (GArray) leaving = pl_levy_list_batch (unit);
  PlElement element = pl_element_of_unit (unit);
  PlElement parent = pl_roster_edit_find (edit, pl_element_parent (&element));
  const PlUnit *before = NULL;

  for (guint i = unit->side->units->len; g_ptr_array_index (unit->side->units, i - 1) != unit; i--)
    if (!is_of_batch (unit, g_ptr_array_index (unit->side->units, i - 1)))
      before = g_ptr_array_index (unit->side->units, i - 1);

  if (!pl_transfers_delete (edit, leaving, error))
    return 0;

  return pl_levy_raise_units (self, edit, &parent, pattern, before);
}

void
pl_levy_raise_crew (const PlCatalogue *library, PlRosterEdit *edit, const PlStand *vehicle)
{
  const PlProfile *profile = pl_catalogue_get (edit->campaign->catalogue, vehicle->type)->profile;

  for (int i = 0; profile != NULL && i < profile->crew; i++)
    {
      const PlStandType *type = pl_catalogue_get (
          library, pl_catalogue_find_nearest (library, i == 0 ? "vehicle-commander" : "crewman",
                                              edit->campaign->year));

      pl_roster_edit_add_stand (edit, vehicle->unit, NULL, type, vehicle->quality)->assignment =
          vehicle->assignment;
    }
}
