/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-army-file.h"

#include <glib/gi18n.h>

#include "store/pl-sections.h"

#define MAX_COUNT 99
#define MAX_ENTRY_SIZE 10000

static void
read_optional_int (PlXml *xml, const char *name, int *value, int least, int most)
{
  if (pl_xml_has (xml, name, FALSE))
    pl_xml_int (xml, name, value, least, most);
}

static PlYears
read_years (PlXml *xml, PlYears years)
{
  read_optional_int (xml, "from", &years.first, PL_FIRST_YEAR, PL_LAST_YEAR);
  read_optional_int (xml, "until", &years.last, PL_FIRST_YEAR, PL_LAST_YEAR);

  return years;
}

static GStrv
read_words (PlXml *xml, const char *name)
{
  g_autofree char *text = NULL;

  pl_xml_string (xml, name, &text);

  return g_strsplit (text, " ", -1);
}

static void
read_grade (PlXml *xml, PlArmyGrade *grade)
{
  PlArmyBand *band;

  pl_xml_string (xml, "id", &grade->id);
  pl_xml_string (xml, "name", &grade->name);
  pl_xml_flag (xml, "reserve", &grade->is_reserve);
  pl_attributes_xml (xml, &grade->attributes);

  for (; (band = pl_array_xml (xml, "band", grade->bands, 0)) != NULL; pl_xml_leave (xml))
    {
      read_optional_int (xml, "from", &band->from, PL_FIRST_YEAR, PL_LAST_YEAR);
      pl_xml_term (xml, "quality", &pl_qualities, (int *) &band->quality);
    }

  if (grade->bands->len == 0)
    pl_xml_fail (xml, _ ("“%s” is missing"), "band");
}

static void
read_choice (PlXml *xml, PlArmyChoice *choice)
{
  pl_xml_string (xml, "id", &choice->id);
  pl_xml_string (xml, "name", &choice->name);
  choice->types = read_words (xml, "types");
}

/* A line that names a type has a choice of one. */
static const PlArmyChoice *
read_line_choice (PlXml *xml, PlArmy *army)
{
  g_autofree char *id = NULL;
  PlArmyChoice *only;

  if (pl_xml_has (xml, "choice", FALSE))
    {
      pl_xml_string (xml, "choice", &id);
      if (pl_army_find_choice (army, id) == NULL)
        pl_xml_fail (xml, _ ("there is no choice “%s”"), id);

      return pl_army_find_choice (army, id);
    }

  only = pl_army_add_choice (army);
  only->types = read_words (xml, "type");

  return only;
}

static void
read_line (PlXml *xml, PlArmy *army, PlArmyLine *line)
{
  *line =
      (PlArmyLine){ 1, read_line_choice (xml, army), read_years (xml, (PlYears){ 0, G_MAXINT }) };
  read_optional_int (xml, "count", &line->count, 1, MAX_COUNT);
  read_optional_int (xml, "batteries", &line->n_batteries, 1, line->count);
  read_optional_int (xml, "special", &line->n_special, 1, line->count - 1);
  pl_assignment_attributes (xml, &line->assignment);
}

/* A part comes earlier in the file than what it is a part of, so there can be no circle. */
static void
read_part (PlXml *xml, const PlPattern *whole, PlArmyPart *part)
{
  g_autofree char *id = NULL;

  pl_xml_string (xml, "entry", &id);
  *part = (PlArmyPart){ 1, pl_army_find_pattern (whole->army, id),
                        read_years (xml, (PlYears){ 0, G_MAXINT }) };
  read_optional_int (xml, "count", &part->count, 1, MAX_COUNT);
  if (part->pattern == NULL || part->pattern == whole)
    pl_xml_fail (xml, _ ("there is no entry “%s” before this one"), id);
}

/* Its stands and units in all years together. Each part has been checked already. */
static gint64
measure (const PlPattern *pattern)
{
  gint64 size = 1;

  for (guint i = 0; i < pattern->lines->len; i++)
    size += g_array_index (pattern->lines, PlArmyLine, i).count;
  for (guint i = 0; i < pattern->parts->len && size <= MAX_ENTRY_SIZE; i++)
    {
      const PlArmyPart *part = &g_array_index (pattern->parts, PlArmyPart, i);

      size += part->count * measure (part->pattern);
    }

  return size;
}

static void
read_pattern (PlXml *xml, PlArmy *army, PlPattern *pattern)
{
  g_autofree char *grade = NULL;
  PlArmyLine *line;
  PlArmyPart *part;

  pl_xml_string (xml, "id", &pattern->id);
  pl_xml_string (xml, "name", &pattern->name);
  pl_xml_optional_string (xml, "title", &pattern->title);
  pl_xml_term (xml, "echelon", &pl_echelons, (int *) &pattern->echelon);
  pl_xml_flag (xml, "attachable", &pattern->is_attachable);
  pl_xml_flag (xml, "fixed", &pattern->is_fixed);
  pl_xml_flag (xml, "divisible", &pattern->is_divisible);
  pl_xml_flag (xml, "unique", &pattern->is_unique);
  pl_xml_flag (xml, "house", &pattern->is_house);
  pl_xml_optional_string (xml, "only-for", &pattern->only_for);
  pl_xml_optional_string (xml, "grade", &grade);

  pattern->key = g_strconcat (army->id, "/", pattern->id, NULL);
  pattern->years = read_years (xml, army->years);
  pattern->grade = pl_army_find_grade (army, grade);
  if (grade != NULL && pattern->grade == NULL)
    pl_xml_fail (xml, _ ("there is no grade “%s”"), grade);

  for (; (line = pl_array_xml (xml, "stands", pattern->lines, 0)) != NULL; pl_xml_leave (xml))
    read_line (xml, army, line);
  for (; (part = pl_array_xml (xml, "units", pattern->parts, 0)) != NULL; pl_xml_leave (xml))
    read_part (xml, pattern, part);

  if (pl_xml_is_sound (xml) && measure (pattern) > MAX_ENTRY_SIZE)
    pl_xml_fail (xml, _ ("an entry can have no more than %d stands and units"), MAX_ENTRY_SIZE);
}

static void
read_army (PlXml *xml, PlArmy *army)
{
  int use = PL_USE_PART;

  pl_xml_string (xml, "id", &army->id);
  pl_xml_string (xml, "name", &army->name);
  pl_xml_term (xml, "colour", &pl_colours, (int *) &army->colour);
  pl_xml_int (xml, "supports", &army->most_supports, 0, MAX_COUNT);
  army->years = read_years (xml, (PlYears){ PL_FIRST_YEAR, PL_LAST_YEAR });
  army->designators = read_words (xml, "designators");

  for (; pl_xml_enter (xml, "grade", TRUE); pl_xml_leave (xml))
    read_grade (xml, pl_army_add_grade (army));
  for (; pl_xml_enter (xml, "choice", TRUE); pl_xml_leave (xml))
    read_choice (xml, pl_army_add_choice (army));

  for (; pl_xml_enter_one_of (xml, &pl_uses, &use, TRUE); pl_xml_leave (xml))
    {
      PlPattern *pattern = pl_army_add_pattern (army);

      pattern->use = (PlUse) use;
      read_pattern (xml, army, pattern);
    }
}

PlArmy *
pl_army_read (GInputStream *stream, GError **error)
{
  g_autoptr (PlXml) xml = pl_xml_new_reader (stream);
  g_autoptr (PlArmy) army = pl_army_new ();

  if (pl_xml_require (xml, "army"))
    {
      read_army (xml, army);
      pl_xml_leave (xml);
    }

  return pl_xml_finish_reading (xml, error) ? g_steal_pointer (&army) : NULL;
}
