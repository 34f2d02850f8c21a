/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/reference/pl-values-page.h"

#include "app/pl-side-window.h"
#include "app/widgets/pl-form.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-value-words.h"
#include "store/pl-bundle.h"

#include <glib/gi18n.h>

#define N_COLUMNS 3

struct _PlValuesPage
{
  PlPage parent_instance;

  GtkBox *columns;

  PlTables *bundled;
  int values[PL_N_VALUES];
  PlForm *forms[PL_N_VALUES]; /* that each is in */
};

G_DEFINE_FINAL_TYPE (PlValuesPage, pl_values_page, PL_TYPE_PAGE)

static void
commit (PlValuesPage *self)
{
  PlCampaign *campaign = pl_campaign_copy (pl_page_get_campaign (PL_PAGE (self)));
  PlTables *tables = pl_tables_copy (campaign->tables);

  for (int i = 0; i < PL_N_VALUES; i++)
    tables->values[i] = self->values[i] == self->bundled->values[i].value
                            ? self->bundled->values[i]
                            : (PlCell){ self->values[i], .origin = PL_ORIGIN_EDITED };

  pl_campaign_set_tables (campaign, tables);
  pl_campaign_model_commit (pl_page_get_model (PL_PAGE (self)), campaign);
}

static void
changed (gpointer self, gsize member)
{
  commit (self);
}

static void
reset_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlValuesPage *self = PL_VALUES_PAGE (widget);

  for (int i = 0; i < PL_N_VALUES; i++)
    self->values[i] = self->bundled->values[i].value;

  commit (self);
}

static void
pl_values_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlValuesPage *self = PL_VALUES_PAGE (page);

  for (int i = 0; i < PL_N_VALUES; i++)
    {
      self->values[i] = campaign->tables->values[i].value;
      pl_row_set_subtitle (pl_form_get_row (self->forms[i], i * sizeof (int)),
                           pl_value_words_origin (campaign->tables->values[i].origin));
    }

  for (int i = 0; i < PL_N_VALUES; i++)
    if (pl_value_words_heading ((PlValue) i) != NULL)
      pl_form_update (self->forms[i], NULL);
}

static void
pl_values_page_finalize (GObject *object)
{
  pl_tables_unref (PL_VALUES_PAGE (object)->bundled);

  G_OBJECT_CLASS (pl_values_page_parent_class)->finalize (object);
}

static void
pl_values_page_class_init (PlValuesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_values_page_finalize;
  PL_PAGE_CLASS (klass)->refresh = pl_values_page_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("values-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlValuesPage, columns);
  gtk_widget_class_install_action (widget_class, "values.reset", NULL, reset_activated);
}

static void
pl_values_page_init (PlValuesPage *self)
{
  GtkBox *columns[N_COLUMNS];
  PlForm *form = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < N_COLUMNS; i++)
    {
      columns[i] = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
      gtk_box_append (self->columns, GTK_WIDGET (columns[i]));
    }

  for (PlValue value = 0; value < PL_N_VALUES; value++)
    {
      GtkBox *column = columns[value * N_COLUMNS / PL_N_VALUES];

      if (pl_value_words_heading (value) != NULL)
        {
          form = pl_form_new_for (self->values, changed, self);
          gtk_box_append (column,
                          pl_text_new (pl_value_words_heading (value), "heading section-heading"));
          gtk_box_append (column, GTK_WIDGET (form));
        }

      self->forms[value] = form;
      pl_form_add_int (form, pl_value_words_name (value), value * sizeof (int),
                       pl_value_least (value), pl_value_most (value), NULL);
    }
}

void
pl_values_page_present (GtkWidget *widget, PlCampaignModel *model)
{
  g_autoptr (PlCampaign) blank =
      pl_bundle_new_campaign ("", pl_campaign_model_get_campaign (model)->rules, PL_USUAL_YEAR);
  PlValuesPage *self = g_object_new (PL_TYPE_VALUES_PAGE, NULL);
  PlSideWindow *window;

  self->bundled = g_atomic_rc_box_acquire (blank->tables);
  window = pl_side_window_show (widget, model, _ ("Rule Tables"), GTK_WIDGET (self));
  pl_side_window_allow_undo (window);
  gtk_window_set_default_size (GTK_WINDOW (window), 1240, 700);
}
