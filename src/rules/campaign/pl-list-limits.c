/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-list-limits.h"

#include "model/pl-element.h"
#include "rules/campaign/pl-standing.h"

typedef struct
{
  const PlCampaign *campaign;
  const GPtrArray *armies;
  GArray *breaches;
} Inspection;

/* The units of one formation that were raised as one entry of a list. */
typedef struct
{
  const PlUnit *first;
  const PlPattern *pattern; /* or NULL */
  GPtrArray *stands;
} Batch;

static void
report (const Inspection *self, PlBreach breach)
{
  g_array_append_val (self->breaches, breach);
}

static void
clear_batch (gpointer data)
{
  g_ptr_array_unref (((Batch *) data)->stands);
}

static GArray *
list_batches (const Inspection *self, const PlElement *parent)
{
  g_autoptr (GArray) children = pl_element_list_children (parent);
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  GArray *batches = g_array_new (FALSE, FALSE, sizeof (Batch));

  g_array_set_clear_func (batches, clear_batch);

  for (guint i = 0; i < children->len; i++)
    {
      const PlUnit *unit = g_array_index (children, PlElement, i).unit;
      gpointer key;

      if (unit == NULL)
        continue;

      key = GINT_TO_POINTER (unit->batch != 0 ? unit->batch : unit->id);
      if (!g_hash_table_contains (places, key))
        {
          g_hash_table_insert (places, key, GUINT_TO_POINTER (batches->len));
          g_array_append_vals (batches,
                               &(Batch){ unit, pl_armies_find_pattern (self->armies, unit->pattern),
                                         g_ptr_array_new () },
                               1);
        }

      g_ptr_array_extend (
          g_array_index (batches, Batch, GPOINTER_TO_UINT (g_hash_table_lookup (places, key)))
              .stands,
          unit->stands, NULL, NULL);
    }

  return batches;
}

/* The lists allow all models of a vehicle, and only its owner knows which a home-made type is. */
static gboolean
fills (const PlStandType *type, const PlArmyLine *line)
{
  return type->source == PL_SOURCE_USER
         || g_strv_contains ((const char *const *) line->choice->types, type->id);
}

/* Whether @type is of a company that @formation, which may be NULL, can share out. */
static gboolean
is_shared_out (const PlPattern *formation, const PlStandType *type)
{
  for (guint i = 0; formation != NULL && i < formation->parts->len; i++)
    {
      const PlPattern *part = g_array_index (formation->parts, PlArmyPart, i).pattern;

      for (guint j = 0; part->is_divisible && j < part->lines->len; j++)
        if (fills (type, &g_array_index (part->lines, PlArmyLine, j)))
          return TRUE;
    }

  return FALSE;
}

/* Each stand takes a place in the entry, unless it is lost and has left that to a replacement. Only
 * the first that finds none is reported. */
static void
check_stands (const Inspection *self, const Batch *batch, const PlPattern *formation)
{
  g_autoptr (GArray) lines = pl_pattern_list_lines (batch->pattern, self->campaign->year);

  for (guint i = 0; i < batch->stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (batch->stands, i);
      const PlStandType *type = pl_catalogue_get (self->campaign->catalogue, stand->type);
      PlBreachKind kind = PL_BREACH_WRONG_TYPE;
      gboolean is_placed = pl_standing_is_lost (pl_standing_alone (self->campaign, stand));

      for (guint j = 0; !is_placed && j < lines->len; j++)
        if (fills (type, &g_array_index (lines, PlArmyLine, j)))
          {
            kind = PL_BREACH_OVERSTRENGTH;
            is_placed = g_array_index (lines, PlArmyLine, j).count-- > 0;
          }

      if (!is_placed && (batch->pattern->is_divisible || !is_shared_out (formation, type)))
        {
          report (self, (PlBreach){ kind, stand->unit->id, batch->pattern, .type = stand->type });
          return;
        }
    }
}

static void
check_year (const Inspection *self, PlId element, const PlPattern *pattern)
{
  if (!pl_years_include (pattern->years, self->campaign->year))
    report (self, (PlBreach){ PL_BREACH_YEAR, element, pattern });
}

/* Returns whether @pattern is one of the formation's own parts that is still to be found. */
static gboolean
take_part (GArray *wanted, const PlPattern *pattern)
{
  for (guint i = 0; i < wanted->len; i++)
    {
      PlArmyPart *part = &g_array_index (wanted, PlArmyPart, i);

      if (part->pattern == pattern && part->count > 0)
        {
          part->count--;
          return TRUE;
        }
    }

  return FALSE;
}

/* Each unit that is cross-attached needs the place of one of the formation's own combat units. */
static void
check_exchanges (const Inspection *self,
                 PlId formation,
                 const PlPattern *pattern,
                 const GArray *missing,
                 int n_attached)
{
  const PlPattern *fixed = NULL;

  for (guint i = 0; i < missing->len; i++)
    {
      const PlArmyPart *part = &g_array_index (missing, PlArmyPart, i);

      if (part->pattern->is_fixed && part->count > 0)
        fixed = part->pattern;
      else if (part->pattern->use == PL_USE_COMBAT)
        n_attached -= part->count;
    }

  if (n_attached > 0 && fixed != NULL)
    report (self, (PlBreach){ PL_BREACH_FIXED_GIVEN, formation, fixed });
  else if (n_attached > 0)
    report (self, (PlBreach){ PL_BREACH_NO_EXCHANGE, formation, pattern, n_attached });
}

static void
check_attachments (const Inspection *self,
                   PlId formation,
                   const PlPattern *pattern,
                   const GArray *batches)
{
  g_autoptr (GArray) wanted = g_array_copy (pattern->parts);
  int n_supports = 0;
  int n_attached = 0;

  for (guint i = 0; i < wanted->len; i++)
    if (!pl_years_include (g_array_index (wanted, PlArmyPart, i).years, self->campaign->year))
      g_array_index (wanted, PlArmyPart, i).count = 0;

  for (guint i = 0; i < batches->len; i++)
    {
      const Batch *batch = &g_array_index (batches, Batch, i);
      const PlPattern *entry = batch->pattern;
      gboolean is_listed = entry != NULL && entry->army == pattern->army;

      if (take_part (wanted, entry))
        continue;

      if (is_listed && entry->use == PL_USE_SUPPORT)
        n_supports++;
      else if (is_listed && entry->is_attachable)
        n_attached++;
      else
        report (self, (PlBreach){ PL_BREACH_NOT_ATTACHABLE, batch->first->id, pattern });

      if (is_listed && entry->only_for != NULL && !g_str_equal (entry->only_for, pattern->id))
        report (self, (PlBreach){ PL_BREACH_WRONG_PARENT, batch->first->id, entry });
    }

  if (n_supports > pattern->army->most_supports)
    report (self, (PlBreach){ PL_BREACH_SUPPORTS, formation, pattern, n_supports });
  check_exchanges (self, formation, pattern, wanted, n_attached);
}

/* @pattern is NULL for a side, and for a formation that is from no list. */
static void
check_units (const Inspection *self, const PlElement *parent, const PlPattern *pattern)
{
  g_autoptr (GArray) batches = list_batches (self, parent);
  gboolean is_in_period =
      pattern == NULL || pl_years_include (pattern->years, self->campaign->year);

  if (pattern != NULL)
    check_attachments (self, parent->id, pattern, batches);

  for (guint i = 0; i < batches->len; i++)
    {
      const Batch *batch = &g_array_index (batches, Batch, i);

      if (batch->pattern == NULL)
        continue;

      if (is_in_period)
        check_year (self, batch->first->id, batch->pattern);
      check_stands (self, batch, pattern);
    }
}

static void
check_side (const Inspection *self, const PlSide *side)
{
  PlElement whole = pl_element_of_side (side);

  for (guint i = 0; i < side->formations->len; i++)
    {
      const PlFormation *formation = g_ptr_array_index (side->formations, i);
      const PlPattern *pattern = pl_armies_find_pattern (self->armies, formation->pattern);
      PlElement element = pl_element_of_formation (formation);
      int count = 1;

      for (guint j = 0; pattern != NULL && pattern->is_unique && j < i; j++)
        count +=
            g_strcmp0 (((const PlFormation *) g_ptr_array_index (side->formations, j))->pattern,
                       pattern->key)
            == 0;

      if (count > 1)
        report (self, (PlBreach){ PL_BREACH_NOT_UNIQUE, formation->id, pattern, count });
      if (pattern != NULL)
        check_year (self, formation->id, pattern);
      check_units (self, &element, pattern);
    }

  check_units (self, &whole, NULL);
}

GArray *
pl_list_limits_check (const PlCampaign *campaign, const GPtrArray *armies)
{
  Inspection self = { campaign, armies, g_array_new (FALSE, FALSE, sizeof (PlBreach)) };

  for (guint i = 0; i < campaign->roster->sides->len; i++)
    check_side (&self, g_ptr_array_index (campaign->roster->sides, i));

  return self.breaches;
}
