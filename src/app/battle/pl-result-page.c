/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/pl-result-page.h"

#include <glib/gi18n.h>

#include "app/battle/pl-casualty-list.h"
#include "app/battle/pl-objective-list.h"
#include "app/widgets/pl-switch-row.h"
#include "narrate/pl-narrator.h"
#include "narrate/pl-words.h"
#include "rules/pl-score.h"

struct _PlResultPage
{
  PlPage parent_instance;

  GtkLabel *title;
  GtkLabel *score;
  GtkScrolledWindow *scroller;
  GtkBox *columns;

  const PlState *opening; /* of the battle that the rows are for */
  GPtrArray *switches;
};

G_DEFINE_FINAL_TYPE (PlResultPage, pl_result_page, PL_TYPE_PAGE)

static void
fate_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  int stand;
  int fate;

  g_variant_get (parameter, "(ii)", &stand, &fate);
  pl_campaign_model_set_fate (pl_page_get_model (PL_PAGE (widget)), stand, (PlStatus) fate);
}

static void
finish_clicked (PlPage *self)
{
  PlOrder order = pl_order_make (PL_ORDER_END_NOW, 0);

  pl_campaign_model_give_order (pl_page_get_model (self), &order);
}

static void
build (PlResultPage *self, const PlCampaign *campaign, const PlNarrator *narrator)
{
  const char *fates[PL_STATUS_UNSEEN + 1];
  g_autoptr (GPtrArray) rows = pl_casualty_list_fill (self->columns, campaign);

  g_ptr_array_set_size (self->switches, 0);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);

  for (int i = 0; i < (int) rows->len; i++)
    {
      GtkWidget *fate;

      pl_words_list_fates (
          narrator->rules,
          pl_catalogue_get (campaign->catalogue, narrator->battle->opening->stands[i].type), fates);
      fate = pl_switch_row_new (pl_narrator_stand (narrator, i), fates, "result.fate", i);

      adw_action_row_add_suffix (g_ptr_array_index (rows, i), fate);
      g_ptr_array_add (self->switches, fate);
    }
}

static void
pl_result_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlResultPage *self = PL_RESULT_PAGE (page);
  const PlBattle *battle = pl_campaign_open_battle (campaign);
  PlNarrator narrator = pl_narrator_make (campaign, battle);
  PlOutcome outcome =
      pl_score_outcome (narrator.rules, &(PlView){ &battle->setting, battle->state });
  g_autofree char *standing = pl_narrator_outcome (&narrator, &outcome);
  g_autofree char *score = g_strdup_printf (_ ("As it stands: %s"), standing);

  if (battle->opening != self->opening)
    {
      self->opening = battle->opening;
      build (self, campaign, &narrator);
    }

  gtk_label_set_text (self->title, battle->setting.scenario->title);
  gtk_label_set_text (self->score, score);
  for (int i = 0; i < battle->state->n_stands; i++)
    pl_switch_row_set (g_ptr_array_index (self->switches, i),
                       (int) battle->state->stands[i].status);
}

static void
pl_result_page_finalize (GObject *object)
{
  g_ptr_array_unref (PL_RESULT_PAGE (object)->switches);

  G_OBJECT_CLASS (pl_result_page_parent_class)->finalize (object);
}

static void
pl_result_page_class_init (PlResultPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_result_page_finalize;
  PL_PAGE_CLASS (klass)->refresh = pl_result_page_refresh;

  g_type_ensure (PL_TYPE_OBJECTIVE_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("result-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlResultPage, title);
  gtk_widget_class_bind_template_child (widget_class, PlResultPage, score);
  gtk_widget_class_bind_template_child (widget_class, PlResultPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, PlResultPage, columns);
  gtk_widget_class_bind_template_callback (widget_class, finish_clicked);
  gtk_widget_class_install_action (widget_class, "result.fate", "(ii)", fate_activated);
}

static void
pl_result_page_init (PlResultPage *self)
{
  self->switches = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
