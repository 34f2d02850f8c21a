/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/pl-trial-list.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-switch-row.h"
#include "base/pl-dice.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-narrator.h"
#include "rules/campaign/pl-aftermath.h"
#include "rules/campaign/pl-head-count.h"

struct _PlTrialList
{
  PlPage parent_instance;

  GtkWidget *content;
  GtkEditable *typed;
  GtkGrid *grid;

  GArray *trials; /* of PlTrial */
};

G_DEFINE_FINAL_TYPE (PlTrialList, pl_trial_list, PL_TYPE_PAGE)

/* Two rolls go to a line of the grid, each as its words and its faces. */
static GtkWidget *
get_cell (PlTrialList *self, int index, int part)
{
  return gtk_grid_get_child_at (self->grid, index % 2 * 2 + part, index / 2);
}

static void
face_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const PlTrial *trial;
  int index;
  int choice;

  g_variant_get (parameter, "(ii)", &index, &choice);
  trial = &g_array_index (PL_TRIAL_LIST (widget)->trials, PlTrial, index);
  pl_campaign_model_claim (pl_page_find_model (widget), trial->kind, trial->subject, choice + 1);
}

static void
faces_typed (PlTrialList *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = pl_faces_parse (gtk_editable_get_text (self->typed), PL_D6, &error);
  gsize count = 0;
  const guint8 *faces = bytes != NULL ? g_bytes_get_data (bytes, &count) : NULL;
  g_autofree char *excess =
      g_strdup_printf (ngettext ("There is only %u roll to make", "There are only %u rolls to make",
                                 self->trials->len),
                       self->trials->len);
  PlCampaign *campaign;
  PlBattle *battle;

  if (faces == NULL || count > self->trials->len)
    {
      pl_widget_announce (GTK_WIDGET (self), error != NULL ? error->message : excess);
      return;
    }

  campaign = pl_campaign_copy (pl_page_get_campaign (PL_PAGE (self)));
  battle = pl_campaign_edit_battle (campaign);
  for (gsize i = 0; i < count; i++)
    pl_battle_set_claim (battle, g_array_index (self->trials, PlTrial, i).kind,
                         g_array_index (self->trials, PlTrial, i).subject, faces[i]);
  gtk_editable_set_text (self->typed, "");
  pl_campaign_model_commit (pl_page_get_model (PL_PAGE (self)), campaign);
}

static const char *
name_subject (const PlNarrator *narrator, const PlTrial *trial)
{
  return (trial->kind == PL_CLAIM_ROUT ? pl_narrator_unit : pl_narrator_stand) (narrator,
                                                                                trial->stand);
}

static char *
describe (const PlNarrator *narrator, const PlTrial *trial)
{
  const char *name = name_subject (narrator, trial);
  gboolean passes = trial->face >= trial->needs;
  GString *text = g_string_new (NULL);

  if (trial->kind == PL_CLAIM_RALLY)
    g_string_printf (text, passes ? _ ("%s rallies (%d+)") : _ ("%s does not rally (%d+)"), name,
                     trial->needs);
  else if (trial->kind == PL_CLAIM_RECOVERY)
    g_string_printf (text, passes ? _ ("%s is recovered (%d+)") : _ ("%s is not recovered (%d+)"),
                     name, trial->needs);
  else if (trial->kind == PL_CLAIM_HEALING)
    g_string_printf (text, passes ? _ ("%s will recover (%d+)") : _ ("%s will not return (%d+)"),
                     name, trial->needs);
  else if (trial->kind == PL_CLAIM_RELEASE)
    g_string_printf (text, passes ? _ ("%s is freed (%d+)") : _ ("%s is not freed (%d+)"), name,
                     trial->needs);
  else if (trial->kind == PL_CLAIM_RESUPPLY)
    g_string_printf (text,
                     passes ? pl_phrase_idiom (narrator->rules, N_ ("%s gets its missiles (%d+)"))
                            : pl_phrase_idiom (narrator->rules, N_ ("%s gets no missiles (%d+)")),
                     name, trial->needs);
  else
    g_string_printf (text,
                     passes ? _ ("%s routed, but keeps its level (%d+)")
                            : _ ("%s routed, and loses a level (%d+)"),
                     name, trial->needs);
  pl_history_words_join (text, g_strdup (trial->is_typed ? _ ("your die") : ""));

  return g_string_free (text, FALSE);
}

static gboolean
are_same_rolls (const GArray *a, const GArray *b)
{
  for (guint i = 0; a->len == b->len && i < a->len; i++)
    if (g_array_index (a, PlTrial, i).kind != g_array_index (b, PlTrial, i).kind
        || g_array_index (a, PlTrial, i).subject != g_array_index (b, PlTrial, i).subject)
      return FALSE;

  return a->len == b->len;
}

static void
build (PlTrialList *self, const PlNarrator *narrator)
{
  static const char *const faces[] = { "1", "2", "3", "4", "5", "6", NULL };

  pl_container_clear (self->grid);
  for (int i = 0; i < (int) self->trials->len; i++)
    {
      GtkWidget *words = pl_text_new ("", NULL);

      g_object_set (words, "hexpand", TRUE, "margin-start", i % 2 * 12, NULL);
      gtk_grid_attach (self->grid, words, i % 2 * 2, i / 2, 1, 1);
      gtk_grid_attach (
          self->grid,
          pl_switch_row_new (name_subject (narrator, &g_array_index (self->trials, PlTrial, i)),
                             faces, "trials.face", i),
          i % 2 * 2 + 1, i / 2, 1, 1);
    }
  if (self->trials->len == 1)
    gtk_widget_set_hexpand (get_cell (self, 0, 0), FALSE);
}

static void
pl_trial_list_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlTrialList *self = PL_TRIAL_LIST (page);
  const PlBattle *battle = pl_campaign_open_battle (campaign);
  PlNarrator narrator = pl_narrator_make (campaign, battle);
  g_auto (PlHeadCount) count =
      pl_head_count_take (campaign, battle, pl_aftermath_policy (campaign, battle));
  g_autoptr (GArray) old = self->trials;

  self->trials = g_array_ref (count.trials);
  if (old == NULL || !are_same_rolls (old, self->trials))
    build (self, &narrator);

  gtk_widget_set_visible (self->content, self->trials->len > 0);
  for (int i = 0; i < (int) self->trials->len; i++)
    {
      g_autofree char *words = describe (&narrator, &g_array_index (self->trials, PlTrial, i));

      gtk_label_set_text (GTK_LABEL (get_cell (self, i, 0)), words);
      pl_switch_row_set (get_cell (self, i, 1), g_array_index (self->trials, PlTrial, i).face - 1);
    }
}

static void
pl_trial_list_finalize (GObject *object)
{
  g_clear_pointer (&PL_TRIAL_LIST (object)->trials, g_array_unref);

  G_OBJECT_CLASS (pl_trial_list_parent_class)->finalize (object);
}

static void
pl_trial_list_class_init (PlTrialListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_trial_list_finalize;
  PL_PAGE_CLASS (klass)->refresh = pl_trial_list_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("trial-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlTrialList, content);
  gtk_widget_class_bind_template_child (widget_class, PlTrialList, typed);
  gtk_widget_class_bind_template_child (widget_class, PlTrialList, grid);
  gtk_widget_class_bind_template_callback (widget_class, faces_typed);
  gtk_widget_class_install_action (widget_class, "trials.face", "(ii)", face_activated);
}

static void
pl_trial_list_init (PlTrialList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
