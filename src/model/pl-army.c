/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-army.h"

static const PlTerm uses[] = { { "part" }, { "combat" }, { "support" }, { "formation" } };

const PlVocabulary pl_uses = PL_VOCABULARY (uses);

static void
free_grade (gpointer data)
{
  PlArmyGrade *grade = data;

  g_array_unref (grade->bands);
  g_free (grade->id);
  g_free (grade->name);
  g_free (grade);
}

static void
free_choice (gpointer data)
{
  PlArmyChoice *choice = data;

  g_strfreev (choice->types);
  g_free (choice->id);
  g_free (choice->name);
  g_free (choice);
}

static void
free_pattern (gpointer data)
{
  PlPattern *pattern = data;

  g_array_unref (pattern->lines);
  g_array_unref (pattern->parts);
  g_free (pattern->id);
  g_free (pattern->key);
  g_free (pattern->name);
  g_free (pattern->title);
  g_free (pattern->only_for);
  g_free (pattern);
}

PlArmy *
pl_army_new (void)
{
  PlArmy *self = g_new0 (PlArmy, 1);

  self->grades = g_ptr_array_new_with_free_func (free_grade);
  self->choices = g_ptr_array_new_with_free_func (free_choice);
  self->patterns = g_ptr_array_new_with_free_func (free_pattern);

  return self;
}

void
pl_army_free (PlArmy *self)
{
  g_ptr_array_unref (self->patterns);
  g_ptr_array_unref (self->choices);
  g_ptr_array_unref (self->grades);
  g_strfreev (self->designators);
  g_free (self->id);
  g_free (self->name);
  g_free (self);
}

PlArmyGrade *
pl_army_add_grade (PlArmy *self)
{
  PlArmyGrade *grade = g_new0 (PlArmyGrade, 1);

  grade->bands = g_array_new (FALSE, FALSE, sizeof (PlArmyBand));
  g_ptr_array_add (self->grades, grade);

  return grade;
}

PlArmyChoice *
pl_army_add_choice (PlArmy *self)
{
  PlArmyChoice *choice = g_new0 (PlArmyChoice, 1);

  g_ptr_array_add (self->choices, choice);

  return choice;
}

PlPattern *
pl_army_add_pattern (PlArmy *self)
{
  PlPattern *pattern = g_new0 (PlPattern, 1);

  pattern->army = self;
  pattern->lines = g_array_new (FALSE, FALSE, sizeof (PlArmyLine));
  pattern->parts = g_array_new (FALSE, FALSE, sizeof (PlArmyPart));
  g_ptr_array_add (self->patterns, pattern);

  return pattern;
}

/* The first of @entries whose string at @offset is @text. */
static gconstpointer
find (const GPtrArray *entries, glong offset, const char *text)
{
  for (guint i = 0; text != NULL && i < entries->len; i++)
    if (g_strcmp0 (G_STRUCT_MEMBER (char *, g_ptr_array_index (entries, i), offset), text) == 0)
      return g_ptr_array_index (entries, i);

  return NULL;
}

const PlArmyGrade *
pl_army_find_grade (const PlArmy *self, const char *id)
{
  return find (self->grades, G_STRUCT_OFFSET (PlArmyGrade, id), id);
}

const PlArmyChoice *
pl_army_find_choice (const PlArmy *self, const char *id)
{
  return find (self->choices, G_STRUCT_OFFSET (PlArmyChoice, id), id);
}

const PlPattern *
pl_army_find_pattern (const PlArmy *self, const char *id)
{
  return find (self->patterns, G_STRUCT_OFFSET (PlPattern, id), id);
}

const PlPattern *
pl_armies_find_pattern (const GPtrArray *armies, const char *key)
{
  const PlPattern *pattern = NULL;

  for (guint i = 0; pattern == NULL && i < armies->len; i++)
    pattern = find (((const PlArmy *) g_ptr_array_index (armies, i))->patterns,
                    G_STRUCT_OFFSET (PlPattern, key), key);

  return pattern;
}

PlQuality
pl_army_grade_quality (const PlArmyGrade *self, int year)
{
  guint band = self->bands->len - 1;

  while (band > 0 && g_array_index (self->bands, PlArmyBand, band).from > year)
    band--;

  return g_array_index (self->bands, PlArmyBand, band).quality;
}

static void
gather_lines (const PlPattern *self, int year, int times, GArray *lines)
{
  for (guint i = 0; i < self->lines->len; i++)
    {
      PlArmyLine line = g_array_index (self->lines, PlArmyLine, i);

      line.count *= times;
      if (pl_years_include (line.years, year))
        g_array_append_val (lines, line);
    }

  for (guint i = 0; i < self->parts->len; i++)
    {
      const PlArmyPart *part = &g_array_index (self->parts, PlArmyPart, i);

      if (pl_years_include (part->years, year))
        gather_lines (part->pattern, year, times * part->count, lines);
    }
}

GArray *
pl_pattern_list_lines (const PlPattern *self, int year)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (PlArmyLine));

  gather_lines (self, year, 1, lines);

  return lines;
}
