/* SPDX-License-Identifier: GPL-3.0-or-later */

/* <chart> and <fire-plan>: the artillery variant's tables, and a force's use of its guns. */

#include <glib/gi18n.h>

#include "store/pl-sections.h"

static char *
write_row (const PlCell *cells, PlFireChart chart)
{
  GString *row = g_string_new (NULL);

  for (int i = 0; i < pl_fire_chart_count_columns (chart); i++)
    {
      g_autofree char *text = pl_cell_format (&cells[i], chart);

      g_string_append_printf (row, "%s%s%s", i > 0 ? " | " : "", text,
                              pl_origin_mark (cells[i].origin));
    }

  return g_string_free (row, FALSE);
}

static void
read_row (PlXml *xml, const char *row, PlCell *cells, PlFireChart chart)
{
  g_auto (GStrv) texts = g_strsplit (row, "|", -1);

  if ((int) g_strv_length (texts) != pl_fire_chart_count_columns (chart))
    pl_xml_fail (xml, _ ("the row “%s” has the wrong number of cells"), row);

  for (int i = 0; pl_xml_is_sound (xml) && texts[i] != NULL; i++)
    {
      g_strstrip (texts[i]);
      for (PlOrigin origin = PL_ORIGIN_PRINTED; origin <= PL_ORIGIN_EDITED; origin++)
        if (g_str_has_suffix (texts[i], pl_origin_mark (origin)))
          cells[i].origin = origin;
      if (!pl_cell_parse (&cells[i], chart, texts[i]))
        pl_xml_fail (xml, _ ("“%s” is not a cell of the chart “%s”"), texts[i],
                     pl_vocabulary_name (&pl_fire_charts, (int) chart));
    }
}

static void
row_xml (PlXml *xml, PlCell *cells, PlFireChart chart)
{
  g_autofree char *row = pl_xml_is_reading (xml) ? NULL : write_row (cells, chart);

  pl_xml_text (xml, "row", &row);
  if (pl_xml_is_reading (xml) && pl_xml_is_sound (xml))
    read_row (xml, row, cells, chart);
}

void
pl_fire_tables_xml (PlXml *xml, PlFireTables *tables)
{
  for (PlFireChart chart = 0; chart < PL_N_FIRE_CHARTS && pl_xml_require (xml, "chart");
       chart++, pl_xml_leave (xml))
    {
      int named = (int) chart;

      pl_xml_term (xml, "name", &pl_fire_charts, &named);
      if (named != (int) chart)
        pl_xml_fail (xml, _ ("“%s” is missing"), pl_vocabulary_name (&pl_fire_charts, (int) chart));
      for (int row = 0; row < pl_fire_chart_count_rows (chart); row++)
        row_xml (xml, tables->cells[chart][row], chart);
    }
}

static void
allocation_xml (PlXml *xml, const PlRoster *roster, PlId side, PlAllocation *allocation)
{
  gboolean is_elsewhere = allocation->supports == PL_ELSEWHERE;

  pl_xml_int (xml, "unit", &allocation->unit, 1, PL_MAX_ID);
  pl_xml_optional_term (xml, "task", &pl_tasks, (int *) &allocation->task);
  pl_xml_flag (xml, "elsewhere", &is_elsewhere);
  if (!is_elsewhere)
    pl_xml_optional_int (xml, "supports", &allocation->supports, 1, PL_MAX_ID);
  else if (pl_xml_is_reading (xml))
    allocation->supports = PL_ELSEWHERE;
  pl_xml_optional_int (xml, "calibre", &allocation->calibre, 1, PL_MAX_CALIBRE);

  if (!pl_roster_side_has_unit (roster, side, allocation->unit))
    pl_xml_fail (xml, _ ("unit %d is not on this side"), allocation->unit);
  if (!pl_fire_plan_can_support (roster, side, allocation->supports))
    pl_xml_fail (xml, _ ("unit %d is not on this side"), allocation->supports);
}

void
pl_fire_plan_xml (PlXml *xml, const PlRoster *roster, PlForce *force)
{
  PlFirePlan *plan = &force->fire_plan;
  PlAllocation *allocation;
  PlPoint *point;

  if (!pl_xml_enter (xml, "fire-plan",
                     plan->doctrine != PL_DOCTRINE_USUAL || plan->observers != PL_OBSERVERS_USUAL
                         || plan->allocations->len + plan->points->len > 0))
    return;

  pl_xml_optional_term (xml, "doctrine", &pl_doctrines, (int *) &plan->doctrine);
  pl_xml_optional_term (xml, "observers", &pl_observer_systems, (int *) &plan->observers);

  for (guint i = 0; (allocation = pl_array_xml (xml, "guns", plan->allocations, i)) != NULL;
       i++, pl_xml_leave (xml))
    {
      allocation_xml (xml, roster, force->side, allocation);
      for (guint j = 0; j < i; j++)
        if (pl_fire_plan_allocation (plan, j)->unit == allocation->unit)
          pl_xml_fail (xml, _ ("unit %d is listed twice"), allocation->unit);
    }

  for (guint i = 0; (point = pl_array_xml (xml, "registered", plan->points, i)) != NULL;
       i++, pl_xml_leave (xml))
    {
      if (i >= PL_MAX_REGISTERED_POINTS)
        pl_xml_fail (xml, _ ("a force can have no more than %d registered points"),
                     PL_MAX_REGISTERED_POINTS);
      pl_xml_point (xml, point);
    }

  pl_xml_leave (xml);
}
