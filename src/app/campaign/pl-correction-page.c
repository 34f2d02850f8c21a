/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/campaign/pl-correction-page.h"

#include <glib/gi18n.h>

#include "app/battle/pl-aftermath-sheet.h"
#include "app/pl-side-window.h"
#include "app/widgets/pl-parts.h"
#include "base/pl-text.h"
#include "narrate/pl-consequences.h"
#include "rules/campaign/pl-aftermath.h"

struct _PlCorrectionPage
{
  PlPage parent_instance;

  GtkBox *consequences;
  GtkEditable *note;
  GtkWidget *apply;

  PlCampaignModel *model; /* the real one */
  int number;
};

G_DEFINE_FINAL_TYPE (PlCorrectionPage, pl_correction_page, PL_TYPE_PAGE)

static PlCampaign *
correct (PlCorrectionPage *self)
{
  PlCampaign *campaign = pl_campaign_copy (pl_page_get_campaign (PL_PAGE (self)));
  g_autofree char *note = pl_text_tidy (gtk_editable_get_text (self->note));

  pl_aftermath_accept (campaign);
  pl_aftermath_end_correction (campaign, pl_campaign_model_get_campaign (self->model), self->number,
                               note);

  return campaign;
}

static void
apply_clicked (PlCorrectionPage *self)
{
  pl_widget_finish_typing (GTK_WIDGET (self));
  pl_campaign_model_commit (self->model, correct (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "window.close", NULL);
}

static void
pl_correction_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlCorrectionPage *self = PL_CORRECTION_PAGE (page);
  g_autoptr (PlCampaign) after = correct (self);
  g_autoptr (GPtrArray) lines =
      pl_consequences_list (pl_campaign_model_get_campaign (self->model), after, self->number);
  gboolean is_edited =
      pl_document_has_steps (pl_campaign_model_get_document (pl_page_get_model (page)));

  pl_container_clear (self->consequences);
  for (guint i = 0; i < lines->len; i++)
    gtk_box_append (self->consequences, pl_text_new (g_ptr_array_index (lines, i), NULL));
  if (lines->len == 0)
    gtk_box_append (
        self->consequences,
        pl_text_new (
            is_edited ? _ ("The forces and the standings stay as they are.")
                      : _ ("Change the result, a fate or a roll, and see here what that would do."),
            "dim-label"));
  gtk_widget_set_sensitive (self->apply, is_edited || lines->len > 0);
}

static void
pl_correction_page_finalize (GObject *object)
{
  g_clear_object (&PL_CORRECTION_PAGE (object)->model);

  G_OBJECT_CLASS (pl_correction_page_parent_class)->finalize (object);
}

static void
pl_correction_page_class_init (PlCorrectionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_correction_page_finalize;
  PL_PAGE_CLASS (klass)->refresh = pl_correction_page_refresh;

  g_type_ensure (PL_TYPE_AFTERMATH_SHEET);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("correction-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlCorrectionPage, consequences);
  gtk_widget_class_bind_template_child (widget_class, PlCorrectionPage, note);
  gtk_widget_class_bind_template_child (widget_class, PlCorrectionPage, apply);
  gtk_widget_class_bind_template_callback (widget_class, apply_clicked);
}

static void
pl_correction_page_init (PlCorrectionPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pl_correction_page_present (GtkWidget *widget, const char *id)
{
  PlCorrectionPage *self = g_object_new (PL_TYPE_CORRECTION_PAGE, NULL);
  g_autoptr (PlCampaignModel) scratch = pl_campaign_model_new ();
  PlCampaign *campaign = pl_campaign_copy (pl_page_find_campaign (widget));
  g_autofree char *title =
      g_strdup_printf (_ ("Correct “%s”"), pl_campaign_title_of (campaign, id));

  self->model = g_object_ref (pl_page_find_model (widget));
  self->number = pl_campaign_find_battle (campaign, id)->number;
  pl_aftermath_begin_correction (campaign, self->number);
  pl_campaign_model_set_document (scratch, pl_document_new_scratch (campaign));
  pl_side_window_allow_undo (pl_side_window_show (widget, scratch, title, GTK_WIDGET (self)));
}
