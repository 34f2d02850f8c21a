/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/pl-aftermath-sheet.h"

#include <glib/gi18n.h>

#include "app/battle/pl-casualty-list.h"
#include "app/battle/pl-objective-list.h"
#include "app/battle/pl-trial-list.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-form.h"
#include "app/widgets/pl-parts.h"
#include "model/pl-itinerary.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-narrator.h"
#include "narrate/pl-service-record.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-aftermath.h"
#include "rules/campaign/pl-head-count.h"
#include "rules/pl-score.h"

typedef struct
{
  AdwActionRow *row;
  GtkDropDown *fate;
  GtkSpinButton *kills;
} StandRow;

typedef struct
{
  int result; /* a PlResult, or PL_NONE for as it was scored */
  int field;
} Verdict;

struct _PlAftermathSheet
{
  PlPage parent_instance;

  GtkScrolledWindow *scroller;
  GtkLabel *title;
  GtkLabel *outcome;
  GtkLabel *tally;
  GtkLabel *sequel;
  GtkWidget *check;
  AdwBin *verdict_bin;
  GtkBox *columns;

  PlState *opening; /* held: that of the battle that the rows are for */
  GArray *rows;
  Verdict verdict;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (PlAftermathSheet, pl_aftermath_sheet, PL_TYPE_PAGE)

static void
stand_changed (PlAftermathSheet *self, GParamSpec *pspec, gpointer control)
{
  for (int i = 0;
       !self->is_showing && pl_page_is_current (PL_PAGE (self)) && i < (int) self->rows->len; i++)
    {
      const StandRow *row = &g_array_index (self->rows, StandRow, i);

      if (control == row->kills)
        pl_campaign_model_claim (pl_page_get_model (PL_PAGE (self)), PL_CLAIM_KILLS,
                                 self->opening->stands[i].id,
                                 gtk_spin_button_get_value_as_int (row->kills));
      else if (control == row->fate)
        pl_campaign_model_set_fate (pl_page_get_model (PL_PAGE (self)), i,
                                    (PlStatus) gtk_drop_down_get_selected (row->fate));
    }
}

static void
verdict_changed (gpointer data, gsize member)
{
  PlAftermathSheet *self = data;
  PlCampaign *campaign = pl_campaign_copy (pl_page_get_campaign (data));
  PlBattle *battle = pl_campaign_edit_battle (campaign);

  if (member == offsetof (Verdict, field))
    pl_battle_set_claim (battle, PL_CLAIM_FIELD, 0, self->verdict.field);
  else if (self->verdict.result != PL_NONE)
    pl_battle_set_claim (battle, PL_CLAIM_RESULT, 0, self->verdict.result);
  else
    pl_battle_drop_claim (battle, PL_CLAIM_RESULT, 0);
  pl_campaign_model_commit (pl_page_get_model (data), campaign);
}

static void
build_verdict (PlAftermathSheet *self, const PlCampaign *campaign, const PlScenario *scenario)
{
  PlForm *form = pl_form_new_for (&self->verdict, verdict_changed, self);
  AdwActionRow *row = pl_form_add_choice (form, _ ("Result"), offsetof (Verdict, result));

  pl_choice_row_begin (row);
  pl_choice_row_add (row, _ ("By the score"), GINT_TO_POINTER (PL_NONE));
  for (PlResult result = 0; result < PL_N_RESULTS; result++)
    {
      g_autofree char *label = pl_history_words_result (campaign, scenario, result);

      pl_choice_row_add (row, label, GINT_TO_POINTER (result));
    }
  pl_choice_row_end (row);

  row = pl_form_add_choice (form, _ ("Holds the field"), offsetof (Verdict, field));
  pl_choice_row_begin (row);
  pl_choice_row_add (row, _ ("Nobody"), GINT_TO_POINTER (PL_NONE));
  for (int side = 0; side < PL_N_SIDES; side++)
    pl_choice_row_add (row, pl_campaign_side (campaign, scenario, side)->name,
                       GINT_TO_POINTER (side));
  pl_choice_row_end (row);

  adw_bin_set_child (self->verdict_bin, GTK_WIDGET (form));
}

static void
add_control (
    PlAftermathSheet *self, AdwActionRow *row, gpointer control, const char *signal, char *name)
{
  g_object_set (control, "valign", GTK_ALIGN_CENTER, "tooltip-text", name, NULL);
  pl_widget_set_label (control, name);
  adw_action_row_add_suffix (row, control);
  g_signal_connect_swapped (control, signal, G_CALLBACK (stand_changed), self);
  g_free (name);
}

static void
build (PlAftermathSheet *self, const PlNarrator *narrator, const PlCampaign *campaign)
{
  const char *names[PL_STATUS_UNSEEN + 1];
  g_autoptr (GPtrArray) rows = pl_casualty_list_fill (self->columns, campaign);

  g_clear_pointer (&self->opening, pl_state_unref);
  self->opening = g_atomic_rc_box_acquire (narrator->battle->opening);
  g_array_set_size (self->rows, 0);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  build_verdict (self, campaign, narrator->battle->setting.scenario);

  for (int i = 0; i < (int) rows->len; i++)
    {
      StandRow row = { g_ptr_array_index (rows, i), NULL, pl_spin_button_new (0, PL_MAX_KILLS) };

      pl_words_list_fates (
          narrator->rules,
          pl_catalogue_get (campaign->catalogue, narrator->battle->opening->stands[i].type), names);
      row.fate = GTK_DROP_DOWN (gtk_drop_down_new_from_strings (names));
      add_control (self, row.row, row.kills, "notify::value",
                   g_strdup_printf (_ ("Kills by %s"), pl_narrator_stand (narrator, i)));
      add_control (self, row.row, row.fate, "notify::selected",
                   g_strdup_printf (_ ("Fate of %s"), pl_narrator_stand (narrator, i)));
      gtk_widget_set_size_request (GTK_WIDGET (row.fate), 124, -1);
      g_array_append_val (self->rows, row);
    }
}

/* @after is the campaign with this aftermath accepted. */
static void
show_stand (const StandRow *row,
            const PlCampaign *after,
            const PlBattle *battle,
            int stand,
            gboolean is_correction)
{
  PlId id = battle->state->stands[stand].id;
  const PlEntry *service = pl_ledger_find (after->ledger, PL_ENTRY_SERVICE, id, battle->number);
  const PlEntry *change =
      is_correction ? NULL : pl_ledger_find (after->ledger, PL_ENTRY_LEVEL, id, battle->number);
  g_autofree char *summary = pl_service_record_sum_up (pl_rule_set_of (after), service);
  g_autofree char *level =
      change != NULL ? pl_history_words_level (pl_rule_set_of (after), change) : NULL;
  g_autofree char *subtitle = g_strconcat (summary, level != NULL ? "\n" : NULL, level, NULL);

  pl_row_set_subtitle (row->row, subtitle);
  pl_widget_set_style (GTK_WIDGET (row->row), "lost", pl_condition_is_lost (service->condition));
  gtk_drop_down_set_selected (row->fate, service->service.fate);
  gtk_spin_button_set_value (row->kills, service->service.kills);
}

static char *
tally_losses (const PlNarrator *narrator)
{
  const PlState *state = narrator->battle->state;
  const PlScenario *scenario = narrator->battle->setting.scenario;
  GString *text = g_string_new (NULL);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      int held = 0;

      for (guint i = 0; i < scenario->objectives->len; i++)
        held += pl_score_objective (scenario, state, i, side);

      g_string_append (text, side > 0 ? "\n" : "");

      if (narrator->rules->has_figures)
        g_string_append_printf (
            text,
            _ ("%s: %d killed, %d seriously wounded, %d captured, %d fled; has objectives worth %d"),
            pl_narrator_side (narrator, side), pl_state_count (state, side, PL_STATUS_DESTROYED),
            pl_state_count (state, side, PL_STATUS_WOUNDED),
            pl_state_count (state, side, PL_STATUS_CAPTURED),
            pl_state_count (state, side, PL_STATUS_REMOVED), held);
      else
        g_string_append_printf (
            text, _ ("%s: %d destroyed, %d removed, %d withdrawn; has objectives worth %d"),
            pl_narrator_side (narrator, side), pl_state_count (state, side, PL_STATUS_DESTROYED),
            pl_state_count (state, side, PL_STATUS_REMOVED),
            pl_state_count (state, side, PL_STATUS_WITHDRAWN), held);
    }

  return g_string_free (text, FALSE);
}

static void
warn_of_excess_kills (GString *text, const PlCampaign *after, const PlBattle *battle)
{
  const PlState *state = battle->state;
  int excess[PL_N_SIDES] = { 0 };

  for (int i = 0; i < state->n_stands; i++)
    {
      excess[state->stands[i].side] +=
          pl_ledger_find (after->ledger, PL_ENTRY_SERVICE, state->stands[i].id, battle->number)
              ->service.kills;
      excess[pl_enemy_of (state->stands[i].side)] -= pl_stand_is_lost (&state->stands[i]);
    }

  for (int side = 0; side < PL_N_SIDES; side++)
    if (excess[side] > 0)
      g_string_append_printf (g_string_append (text, text->len > 0 ? "\n" : ""),
                              _ ("%s claims more kills than its enemy has lost stands."),
                              pl_campaign_side (after, battle->setting.scenario, side)->name);
}

static void
show_sequel (PlAftermathSheet *self, const PlCampaign *after, int number)
{
  const PlBattle *battle = pl_campaign_find_numbered_battle (after, number);
  const char *next = pl_itinerary_next (after, battle);
  g_autoptr (GString) text = g_string_new (NULL);

  if (next != NULL)
    g_string_printf (text, _ ("The campaign goes on to “%s”."), pl_campaign_title_of (after, next));

  for (guint i = pl_ledger_find_start (after->ledger, number),
             end = pl_ledger_find_end (after->ledger, number);
       i < end; i++)
    {
      const PlEntry *entry = pl_ledger_entry (after->ledger, i);
      g_autofree char *grant = entry->kind == PL_ENTRY_POINTS || entry->kind == PL_ENTRY_ARRIVED
                                   ? pl_history_words_grant (after, entry)
                                   : NULL;

      if (grant != NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", grant);
    }

  warn_of_excess_kills (text, after, battle);
  gtk_label_set_text (self->sequel, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->sequel), text->len > 0);
}

static void
pl_aftermath_sheet_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlAftermathSheet *self = PL_AFTERMATH_SHEET (page);
  const PlBattle *battle = pl_campaign_open_battle (campaign);
  PlNarrator narrator = pl_narrator_make (campaign, battle);
  g_autoptr (PlCampaign) after = pl_campaign_copy (campaign);
  g_autofree char *title = g_strdup_printf (_ ("Aftermath of %s"), battle->setting.scenario->title);
  g_autofree char *outcome = pl_narrator_result (&narrator);
  g_autofree char *tally = tally_losses (&narrator);
  gboolean is_correction = pl_aftermath_is_correction (campaign, battle);

  pl_aftermath_accept (after);
  self->is_showing = TRUE;
  if (battle->opening != self->opening)
    build (self, &narrator, campaign);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->outcome, outcome);
  gtk_label_set_text (self->tally, tally);
  gtk_widget_set_visible (self->check, battle->setting.scenario->objectives->len > 0);
  if (is_correction)
    gtk_widget_set_visible (GTK_WIDGET (self->sequel), FALSE);
  else
    show_sequel (self, after, battle->number);

  self->verdict = (Verdict){ pl_battle_get_claim (battle, PL_CLAIM_RESULT, 0, PL_NONE),
                             pl_head_count_field (battle) };
  pl_form_update (PL_FORM (adw_bin_get_child (self->verdict_bin)), NULL);
  for (int i = 0; i < battle->state->n_stands; i++)
    show_stand (&g_array_index (self->rows, StandRow, i), after, battle, i, is_correction);
  self->is_showing = FALSE;
}

/* The focus would otherwise fall to Undo, where a stray Enter would take the battle's end back.
 * The stands' names may have changed while it was out of sight, so it starts afresh. */
static void
pl_aftermath_sheet_map (GtkWidget *widget)
{
  g_clear_pointer (&PL_AFTERMATH_SHEET (widget)->opening, pl_state_unref);
  pl_page_forget (PL_PAGE (widget));

  GTK_WIDGET_CLASS (pl_aftermath_sheet_parent_class)->map (widget);
  gtk_widget_grab_focus (GTK_WIDGET (PL_AFTERMATH_SHEET (widget)->scroller));
}

static void
pl_aftermath_sheet_finalize (GObject *object)
{
  g_clear_pointer (&PL_AFTERMATH_SHEET (object)->opening, pl_state_unref);
  g_array_unref (PL_AFTERMATH_SHEET (object)->rows);

  G_OBJECT_CLASS (pl_aftermath_sheet_parent_class)->finalize (object);
}

static void
pl_aftermath_sheet_class_init (PlAftermathSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_aftermath_sheet_finalize;
  widget_class->map = pl_aftermath_sheet_map;
  PL_PAGE_CLASS (klass)->refresh = pl_aftermath_sheet_refresh;

  g_type_ensure (PL_TYPE_OBJECTIVE_LIST);
  g_type_ensure (PL_TYPE_TRIAL_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("aftermath-sheet.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlAftermathSheet, scroller);
  gtk_widget_class_bind_template_child (widget_class, PlAftermathSheet, title);
  gtk_widget_class_bind_template_child (widget_class, PlAftermathSheet, outcome);
  gtk_widget_class_bind_template_child (widget_class, PlAftermathSheet, tally);
  gtk_widget_class_bind_template_child (widget_class, PlAftermathSheet, sequel);
  gtk_widget_class_bind_template_child (widget_class, PlAftermathSheet, check);
  gtk_widget_class_bind_template_child (widget_class, PlAftermathSheet, verdict_bin);
  gtk_widget_class_bind_template_child (widget_class, PlAftermathSheet, columns);
}

static void
pl_aftermath_sheet_init (PlAftermathSheet *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (StandRow));
  gtk_widget_init_template (GTK_WIDGET (self));
}
