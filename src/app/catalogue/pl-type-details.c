/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/catalogue/pl-type-details.h"

#include <glib/gi18n.h>

#include "app/catalogue/pl-type-card.h"
#include "app/pl-page.h"
#include "app/widgets/pl-parts.h"
#include "model/pl-type-draft.h"
#include "narrate/pl-type-words.h"
#include "narrate/pl-words.h"
#include "rules/fft2/pl-fft2.h"
#include "rules/fft2/pl-points.h"

struct _PlTypeDetails
{
  AdwBin parent_instance;

  GtkDrawingArea *symbol;
  GtkLabel *name;
  GtkLabel *summary;
  GtkButton *remove;
  GtkWidget *different;
  GtkWidget *campaign_only;
  GtkBox *card;
  GtkEditable *price;
  GtkLabel *price_note;
  GtkGrid *costs;
  GtkListBox *periods;
};

G_DEFINE_FINAL_TYPE (PlTypeDetails, pl_type_details, ADW_TYPE_BIN)

static gboolean
check_price (PlTypeDetails *self)
{
  g_autoptr (PlStandType) draft = pl_stand_type_new ();
  gboolean is_sound;

  pl_type_draft_set (draft, PL_COLUMN_POINTS, gtk_editable_get_text (self->price));
  is_sound = pl_type_draft_accepts (draft, PL_COLUMN_POINTS);
  pl_widget_set_style (GTK_WIDGET (self->price), "error", !is_sound);

  return is_sound;
}

static void
price_applied (PlTypeDetails *self)
{
  if (check_price (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "catalogue.price", "s",
                                gtk_editable_get_text (self->price));
  else
    gtk_label_set_text (self->price_note, _ ("A price is a whole number from 0 to 9999."));
}

static void
show_price (PlTypeDetails *self, const PlStandType *type)
{
  const char *price = type->cells[PL_COLUMN_POINTS];
  g_autofree char *note = g_strdup_printf (
      price != NULL ? _ ("Clear your price to go back to the estimate, %d.")
                    : _ ("%d is an estimate: the free rules price only five types."),
      pl_points_estimate (type));

  /* Otherwise the row would offer to apply what it has just been given. */
  g_object_set (self->price, "show-apply-button", FALSE, NULL);
  gtk_editable_set_text (self->price, price != NULL ? price : "");
  g_object_set (self->price, "show-apply-button", TRUE, NULL);
  gtk_label_set_text (self->price_note, note);

  pl_container_clear (self->costs);
  for (int quality = 0; quality < PL_N_QUALITIES; quality++)
    {
      int sixths = pl_points_sixths (type, (PlQuality) quality, FALSE);
      g_autofree char *cost = g_strdup_printf ("%d", pl_points_round (sixths));
      GtkWidget *labels[] = { pl_line_new (cost, "title-4 numeric"),
                              pl_line_new (pl_words_quality (&pl_fft2, (PlQuality) quality),
                                           "caption dim-label") };

      for (int row = 0; row < (int) G_N_ELEMENTS (labels); row++)
        {
          gtk_label_set_xalign (GTK_LABEL (labels[row]), 0.5F);
          gtk_grid_attach (self->costs, labels[row], quality, row, 1, 1);
        }
    }
}

static int
compare_periods (gconstpointer a, gconstpointer b, gpointer types)
{
  return pl_catalogue_get (types, *(const int *) a)->first_year
         - pl_catalogue_get (types, *(const int *) b)->first_year;
}

static void
show_periods (PlTypeDetails *self, const PlCatalogue *types, const PlStandType *shown)
{
  g_autoptr (GArray) indices = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->periods)) != NULL;

  for (int i = 0; i < (int) types->types->len; i++)
    if (g_ascii_strcasecmp (pl_catalogue_get (types, i)->id, shown->id) == 0)
      g_array_append_val (indices, i);
  g_array_sort_with_data (indices, compare_periods, (gpointer) types);

  pl_container_clear (self->periods);
  for (guint i = 0; i < indices->len; i++)
    {
      const PlStandType *type = pl_catalogue_get (types, g_array_index (indices, int, i));
      g_autofree char *period = pl_type_words_period (type);
      AdwActionRow *row = pl_row_new (period, NULL);

      adw_action_row_add_suffix (row, pl_type_card_source_tag_new (type->source));
      pl_row_set_action (row, "catalogue.period",
                         g_variant_new_int32 (g_array_index (indices, int, i)));
      gtk_widget_add_css_class (GTK_WIDGET (row), "stand-row");
      pl_widget_set_style (GTK_WIDGET (row), "chosen", type == shown);
      gtk_list_box_append (self->periods, GTK_WIDGET (row));
      if (has_focus && type == shown)
        gtk_widget_grab_focus (GTK_WIDGET (row));
    }
}

static void
pl_type_details_class_init (PlTypeDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("type-details.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlTypeDetails, symbol);
  gtk_widget_class_bind_template_child (widget_class, PlTypeDetails, name);
  gtk_widget_class_bind_template_child (widget_class, PlTypeDetails, summary);
  gtk_widget_class_bind_template_child (widget_class, PlTypeDetails, remove);
  gtk_widget_class_bind_template_child (widget_class, PlTypeDetails, different);
  gtk_widget_class_bind_template_child (widget_class, PlTypeDetails, campaign_only);
  gtk_widget_class_bind_template_child (widget_class, PlTypeDetails, card);
  gtk_widget_class_bind_template_child (widget_class, PlTypeDetails, price);
  gtk_widget_class_bind_template_child (widget_class, PlTypeDetails, price_note);
  gtk_widget_class_bind_template_child (widget_class, PlTypeDetails, costs);
  gtk_widget_class_bind_template_child (widget_class, PlTypeDetails, periods);
  gtk_widget_class_bind_template_callback (widget_class, check_price);
  gtk_widget_class_bind_template_callback (widget_class, price_applied);
}

static void
pl_type_details_init (PlTypeDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pl_type_details_show (PlTypeDetails *self,
                      const PlCatalogue *types,
                      const PlStandType *type,
                      PlTypeStanding standing,
                      const char *removal)
{
  g_autofree char *summary = pl_type_words_summary (type);

  pl_type_card_set_symbol (self->symbol, type);
  gtk_label_set_text (self->name, type->name);
  gtk_label_set_text (self->summary, summary);
  gtk_button_set_label (self->remove, removal != NULL ? removal : "");
  gtk_widget_set_visible (GTK_WIDGET (self->remove), removal != NULL);
  gtk_widget_set_visible (self->different, standing == PL_TYPE_STANDING_DIFFERENT);
  gtk_widget_set_visible (self->campaign_only, standing == PL_TYPE_STANDING_CAMPAIGN_ONLY);

  pl_container_clear (self->card);
  pl_type_card_append_figures (self->card, type);
  show_price (self, type);
  show_periods (self, types, type);
}
