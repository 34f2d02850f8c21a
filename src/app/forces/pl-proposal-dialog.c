/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-proposal-dialog.h"

#include <glib/gi18n.h>

#include "app/forces/pl-chart-view.h"
#include "app/forces/pl-element-summary.h"
#include "app/pl-page.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-force-words.h"
#include "narrate/pl-warnings.h"

#define MAX_WARNINGS 3

typedef struct
{
  GtkButton *accept;
  GtkBox *form;
  GtkStack *stack;
  PlChartView *chart;
  GtkBox *warnings;
  GtkLabel *totals;
  GtkLabel *heading;
  GtkLabel *reason;

  PlCampaign *original;
  GPtrArray *armies;
  GHashTable *known; /* the warnings that the original has already */
  PlCampaign *proposal;
  GArray *ids;
} PlProposalDialogPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PlProposalDialog, pl_proposal_dialog, ADW_TYPE_WINDOW)

static guint done_signal;

void
pl_proposal_dialog_set_up (PlProposalDialog *self,
                           const PlForcesScene *scene,
                           const char *title,
                           const char *verb)
{
  PlProposalDialogPrivate *priv = pl_proposal_dialog_get_instance_private (self);

  priv->original = g_atomic_rc_box_acquire ((PlCampaign *) scene->campaign);
  priv->armies = g_ptr_array_ref (scene->armies);
  for (guint i = 0; i < scene->warnings->len; i++)
    g_hash_table_add (priv->known, g_strdup (g_array_index (scene->warnings, PlWarning, i).text));

  gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_button_set_label (priv->accept, verb);
}

const PlCampaign *
pl_proposal_dialog_get_campaign (PlProposalDialog *self)
{
  return ((PlProposalDialogPrivate *) pl_proposal_dialog_get_instance_private (self))->original;
}

GtkBox *
pl_proposal_dialog_get_form (PlProposalDialog *self)
{
  return ((PlProposalDialogPrivate *) pl_proposal_dialog_get_instance_private (self))->form;
}

void
pl_proposal_dialog_explain_year (PlProposalDialog *self, AdwActionRow *row)
{
  const PlCampaign *campaign = pl_proposal_dialog_get_campaign (self);
  g_autofree char *text = g_strdup_printf (
      _ ("The campaign stays in %d, and its types keep their ratings."), campaign->year);

  pl_row_set_subtitle (row, pl_year_row_get (row) != campaign->year
                                    && pl_roster_count_stands (campaign->roster) > 0
                                ? text
                                : "");
}

static void
show_new_warnings (PlProposalDialogPrivate *priv)
{
  g_autoptr (GArray) warnings = pl_warnings_of_forces (priv->proposal, priv->armies);
  g_autofree char *rest = NULL;
  int count = 0;

  pl_container_clear (priv->warnings);
  for (guint i = 0; i < warnings->len; i++)
    {
      const char *text = g_array_index (warnings, PlWarning, i).text;

      if (!g_hash_table_contains (priv->known, text) && count++ < MAX_WARNINGS)
        gtk_box_append (priv->warnings, pl_warning_notice_new (text));
    }

  rest = g_strdup_printf (ngettext ("There is %d more warning.", "There are %d more warnings.",
                                    MAX (count - MAX_WARNINGS, 0)),
                          count - MAX_WARNINGS);
  if (count > MAX_WARNINGS)
    gtk_box_append (priv->warnings, pl_line_new (rest, "dim-label caption"));
  gtk_widget_set_visible (GTK_WIDGET (priv->warnings), count > 0);
}

void
pl_proposal_dialog_propose (PlProposalDialog *self,
                            PlCampaign *campaign,
                            PlId root,
                            const GArray *ids)
{
  PlProposalDialogPrivate *priv = pl_proposal_dialog_get_instance_private (self);
  g_autoptr (GPtrArray) stands = pl_element_list_stands (campaign->roster, ids);
  g_auto (PlStrength) strength = pl_strength_of_stands (campaign, stands);
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (PlId));
  g_autofree char *totals = pl_force_words_totals (&strength);
  g_autofree char *text = g_strdup_printf (_ ("New: %s"), totals);

  g_clear_pointer (&priv->proposal, pl_campaign_unref);
  priv->proposal = campaign;
  g_array_set_size (priv->ids, 0);
  g_array_append_vals (priv->ids, ids->data, ids->len);

  pl_chart_view_show (priv->chart, campaign, root,
                      ids->len == 1 && g_array_index (ids, PlId, 0) == root ? none : ids);
  gtk_label_set_text (priv->totals, text);
  show_new_warnings (priv);
  gtk_stack_set_visible_child_name (priv->stack, "proposal");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "proposal.accept", TRUE);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (priv->accept));
}

void
pl_proposal_dialog_refuse (PlProposalDialog *self, const char *heading, const char *reason)
{
  PlProposalDialogPrivate *priv = pl_proposal_dialog_get_instance_private (self);

  gtk_label_set_text (priv->heading, heading);
  gtk_label_set_text (priv->reason, reason);
  gtk_stack_set_visible_child_name (priv->stack, "refusal");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "proposal.accept", FALSE);
}

static void
accept_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlProposalDialog *self = PL_PROPOSAL_DIALOG (widget);
  PlProposalDialogPrivate *priv = pl_proposal_dialog_get_instance_private (self);

  g_signal_emit (self, done_signal, 0, priv->proposal, priv->ids);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
pl_proposal_dialog_finalize (GObject *object)
{
  PlProposalDialogPrivate *priv =
      pl_proposal_dialog_get_instance_private (PL_PROPOSAL_DIALOG (object));

  g_clear_pointer (&priv->original, pl_campaign_unref);
  g_clear_pointer (&priv->proposal, pl_campaign_unref);
  g_clear_pointer (&priv->armies, g_ptr_array_unref);
  g_hash_table_unref (priv->known);
  g_array_unref (priv->ids);

  G_OBJECT_CLASS (pl_proposal_dialog_parent_class)->finalize (object);
}

static void
pl_proposal_dialog_class_init (PlProposalDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_proposal_dialog_finalize;

  done_signal = g_signal_new ("done", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_ARRAY);

  g_type_ensure (PL_TYPE_CHART_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("proposal-dialog.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, PlProposalDialog, accept);
  gtk_widget_class_bind_template_child_private (widget_class, PlProposalDialog, form);
  gtk_widget_class_bind_template_child_private (widget_class, PlProposalDialog, stack);
  gtk_widget_class_bind_template_child_private (widget_class, PlProposalDialog, chart);
  gtk_widget_class_bind_template_child_private (widget_class, PlProposalDialog, warnings);
  gtk_widget_class_bind_template_child_private (widget_class, PlProposalDialog, totals);
  gtk_widget_class_bind_template_child_private (widget_class, PlProposalDialog, heading);
  gtk_widget_class_bind_template_child_private (widget_class, PlProposalDialog, reason);
  gtk_widget_class_install_action (widget_class, "proposal.accept", NULL, accept_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_CONTROL_MASK,
                                       "proposal.accept", NULL);
}

static void
pl_proposal_dialog_init (PlProposalDialog *self)
{
  PlProposalDialogPrivate *priv = pl_proposal_dialog_get_instance_private (self);

  priv->known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  priv->ids = g_array_new (FALSE, FALSE, sizeof (PlId));
  gtk_widget_init_template (GTK_WIDGET (self));
}
