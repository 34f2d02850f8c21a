/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-force-row.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/widgets/pl-parts.h"
#include "draw/pl-unit-symbol.h"
#include "narrate/pl-force-words.h"
#include "narrate/pl-history-words.h"

#define INDENT 20
#define SYMBOL_SIZE 21

struct _PlForceRow
{
  GtkBox parent_instance;

  GtkWidget *expander;
  GtkDrawingArea *symbol_area;
  GtkLabel *name;
  GtkLabel *contents;
  GtkWidget *warning;
  GtkLabel *quality;
  GtkLabel *count;
  GtkLabel *points;

  PlId id;
  PlTier tier;
  PlUnitSymbol symbol;
};

G_DEFINE_FINAL_TYPE (PlForceRow, pl_force_row, GTK_TYPE_BOX)

static void
draw_symbol (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const PlForceRow *self = data;
  PlSpot centre = { width / 2.0, height * 0.58 };

  if (self->tier == PL_TIER_STAND)
    {
      pl_counter_draw (&self->symbol.counter, cr, centre, SYMBOL_SIZE - 2);
    }
  else if (self->tier == PL_TIER_SIDE)
    {
      pl_ink_add_pill (cr, centre.x - 8, height / 2.0 - 8, 16, 16, 4);
      pl_ink_use (cr, pl_colour_ink (self->symbol.counter.colour), 1);
      cairo_fill (cr);
    }
  else
    {
      pl_unit_symbol_draw (&self->symbol, cr, centre, SYMBOL_SIZE,
                           pl_widget_get_text_ink (GTK_WIDGET (area)));
    }
}

static char *
describe_contents (const PlForcesScene *scene, const PlElement *element, const PlStrength *strength)
{
  const char *commander = pl_element_remarks (element)->commander;
  const char *player = element->tier == PL_TIER_UNIT ? element->unit->player : NULL;
  GString *text = g_string_new (NULL);
  const PlPattern *pattern =
      element->tier == PL_TIER_FORMATION
          ? pl_armies_find_pattern (scene->armies, element->formation->pattern)
          : NULL;
  g_autofree char *contents = NULL;

  if (element->tier == PL_TIER_STAND)
    contents =
        g_strconcat (pl_catalogue_get (scene->campaign->catalogue, element->stand->type)->name,
                     element->stand->assignment.is_recon ? " · " : NULL, _ ("Recon"), NULL);
  else if (element->tier == PL_TIER_UNIT)
    contents = pl_force_words_contents (scene->campaign, strength);
  else if (pattern != NULL && !g_str_equal (pattern->army->name, element->side->name))
    contents = g_strdup (pattern->army->name);

  pl_history_words_join (text, g_strdup (contents));
  pl_history_words_join (text, g_strdup (commander));
  pl_history_words_join (text, g_strdup (player));

  return g_string_free (text, FALSE);
}

static void
show_figures (PlForceRow *self, const PlStrength *strength)
{
  int n_unfit = strength->n_lost + strength->n_repairing + strength->n_awaited;
  g_autofree char *points = g_strdup_printf ("%d", strength->points);
  g_autofree char *count =
      n_unfit > 0 ? g_strdup_printf ("%d/%d", strength->n_fit, strength->n_fit + n_unfit)
                  : g_strdup_printf ("%d", strength->n_fit);

  gtk_label_set_text (self->quality, pl_force_words_quality (strength));
  pl_widget_set_style (GTK_WIDGET (self->quality), "error",
                       strength->n_lost > 0 && strength->n_lost == n_unfit && strength->n_fit == 0);
  gtk_label_set_text (self->count, self->tier == PL_TIER_STAND ? "" : count);
  gtk_label_set_text (self->points, strength->n_fit > 0 ? points : "");
}

static void
show_expander (PlForceRow *self, const PlElement *element, gboolean is_open)
{
  int depth = (int) element->tier - (element->unit != NULL && element->formation == NULL);
  g_autofree char *label =
      g_strdup_printf (is_open ? _ ("Collapse %s") : _ ("Expand %s"), pl_element_name (element));

  gtk_widget_set_margin_start (self->expander, depth * INDENT);
  gtk_widget_set_child_visible (self->expander, element->tier != PL_TIER_STAND);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->expander), GTK_ACCESSIBLE_STATE_HIDDEN,
                               element->tier == PL_TIER_STAND, -1);
  gtk_button_set_icon_name (GTK_BUTTON (self->expander),
                            is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  pl_widget_set_label (self->expander, label);
}

void
pl_force_row_show (PlForceRow *self,
                   const PlForcesScene *scene,
                   const PlElement *element,
                   gboolean is_open,
                   const char *warning)
{
  g_auto (PlStrength) strength = pl_strength_of (scene->campaign, element);
  g_autofree char *contents = describe_contents (scene, element, &strength);

  self->id = element->id;
  self->tier = element->tier;
  if (element->tier == PL_TIER_STAND)
    self->symbol.counter = pl_counter_for_roster (scene->campaign, element->stand);
  else if (element->tier == PL_TIER_SIDE)
    self->symbol.counter.colour = element->side->colour;
  else
    self->symbol = pl_unit_symbol_make (scene->campaign, element);
  gtk_widget_queue_draw (GTK_WIDGET (self->symbol_area));

  show_expander (self, element, is_open);
  gtk_label_set_text (self->name, pl_element_name (element));
  gtk_label_set_text (self->contents, contents);
  pl_widget_set_style (GTK_WIDGET (self->name), "heading", element->tier < PL_TIER_UNIT);
  gtk_widget_set_visible (self->warning, warning != NULL);
  gtk_widget_set_tooltip_text (self->warning, warning);
  show_figures (self, &strength);
}

PlId
pl_force_row_get_id (PlForceRow *self)
{
  return self->id;
}

static void
expander_clicked (PlForceRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "tree.toggle", "i", self->id);
}

static void
pl_force_row_class_init (PlForceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("force-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlForceRow, expander);
  gtk_widget_class_bind_template_child (widget_class, PlForceRow, symbol_area);
  gtk_widget_class_bind_template_child (widget_class, PlForceRow, name);
  gtk_widget_class_bind_template_child (widget_class, PlForceRow, contents);
  gtk_widget_class_bind_template_child (widget_class, PlForceRow, warning);
  gtk_widget_class_bind_template_child (widget_class, PlForceRow, quality);
  gtk_widget_class_bind_template_child (widget_class, PlForceRow, count);
  gtk_widget_class_bind_template_child (widget_class, PlForceRow, points);
  gtk_widget_class_bind_template_callback (widget_class, expander_clicked);
}

static void
pl_force_row_init (PlForceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->symbol_area, draw_symbol, self, NULL);
}
