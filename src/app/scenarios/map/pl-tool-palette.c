/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-tool-palette.h"

#include <glib/gi18n.h>

#include "app/scenarios/map/pl-swatch.h"
#include "app/widgets/pl-parts.h"

#define SWATCH_WIDTH 26
#define SWATCH_HEIGHT 20

struct _PlToolPalette
{
  PlPlanPane parent_instance;

  GtkGrid *grid;
  PlCampaign *campaign; /* these are what the buttons were made for */
  PlId sides[PL_N_SIDES];
};

G_DEFINE_FINAL_TYPE (PlToolPalette, pl_tool_palette, PL_TYPE_PLAN_PANE)

static GtkWidget *
picture_new (PlTool tool, const PlPlanScene *scene)
{
  static const char *const icons[] = { [PL_TOOL_SELECT] = "pl-pointer-symbolic",
                                       [PL_TOOL_LABEL] = "pl-label-symbolic",
                                       [PL_TOOL_OBJECTIVE] = "pl-objective-symbolic",
                                       [PL_TOOL_ZONE] = "pl-zone-symbolic" };
  GtkWidget *image;

  if (tool.kind == PL_TOOL_TERRAIN)
    return pl_swatch_new (scene->campaign->tables, tool.index, NULL, SWATCH_WIDTH, SWATCH_HEIGHT);

  image = g_object_new (GTK_TYPE_IMAGE, "icon-name", icons[tool.kind], "width-request",
                        SWATCH_WIDTH, NULL);
  if (tool.kind == PL_TOOL_ZONE)
    gtk_widget_add_css_class (
        image, pl_vocabulary_name (&pl_colours, (int) pl_campaign_colour (
                                                    scene->campaign, scene->plan, tool.index)));

  return image;
}

static GtkWidget *
button_new (PlTool tool, const PlPlanScene *scene)
{
  g_autofree char *name = pl_tool_name (tool, scene->campaign, scene->plan);
  guint key = pl_tool_key (tool, scene->campaign->tables);
  g_autofree char *tip =
      key != 0 ? g_strdup_printf ("%s (%c)", name, g_ascii_toupper ((char) key)) : g_strdup (name);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                    "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                    "tooltip-text", tip, "focus-on-click", FALSE, "action-target",
                                    pl_tool_to_variant (tool), "action-name", "edit.tool", NULL);

  gtk_box_append (box, picture_new (tool, scene));
  gtk_box_append (box, label);
  pl_widget_set_label (button, name);

  return button;
}

static void
pl_tool_palette_refresh (PlPlanPane *pane, const PlPlanScene *scene, PlPlanChanges changes)
{
  PlToolPalette *self = PL_TOOL_PALETTE (pane);
  g_autoptr (GArray) tools = NULL;

  if (self->campaign != NULL && self->campaign->tables == scene->campaign->tables
      && self->campaign->roster == scene->campaign->roster
      && self->sides[0] == scene->plan->forces[0].side
      && self->sides[1] == scene->plan->forces[1].side)
    return;

  g_clear_pointer (&self->campaign, pl_campaign_unref);
  self->campaign = g_atomic_rc_box_acquire (scene->campaign);
  for (int side = 0; side < PL_N_SIDES; side++)
    self->sides[side] = scene->plan->forces[side].side;

  tools = pl_tool_list (scene->campaign->tables);
  pl_container_clear (self->grid);
  for (guint i = 0; i < tools->len; i++)
    gtk_grid_attach (self->grid, button_new (g_array_index (tools, PlTool, i), scene), (int) i % 2,
                     (int) i / 2, 1, 1);
}

static void
pl_tool_palette_finalize (GObject *object)
{
  g_clear_pointer (&PL_TOOL_PALETTE (object)->campaign, pl_campaign_unref);

  G_OBJECT_CLASS (pl_tool_palette_parent_class)->finalize (object);
}

static void
pl_tool_palette_class_init (PlToolPaletteClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_tool_palette_finalize;
  PL_PLAN_PANE_CLASS (klass)->refresh = pl_tool_palette_refresh;
}

static void
pl_tool_palette_init (PlToolPalette *self)
{
  self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "tool-palette");
  gtk_box_append (pl_plan_pane_add_column (self), GTK_WIDGET (self->grid));
}
