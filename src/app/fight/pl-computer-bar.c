/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-computer-bar.h"

#include "app/battle/pl-settling.h"
#include "app/widgets/pl-job.h"
#include "app/widgets/pl-parts.h"
#include "draw/pl-traces.h"
#include "sim/pl-opponent.h"

#include <glib/gi18n.h>

#define PAUSE_MS 600
#define SHORT_PAUSE_MS 60

struct _PlComputerBar
{
  PlPanel parent_instance;

  GtkLabel *status;
  GtkWidget *resume;
  GtkWidget *suggest;
  GtkMenuButton *menu;
  GSimpleActionGroup *actions;

  PlOpponent *opponent;
  GCancellable *job;
  gboolean is_thinking;
  guint pause;
  PlCampaign *examined; /* the last that it has begun to think about */
  PlCampaign *made;     /* by its last step */
  gboolean is_halted;   /* by Undo */
  gboolean reconsiders;
  gboolean is_quick;
  gboolean is_asked; /* for a suggestion */
};

G_DEFINE_FINAL_TYPE (PlComputerBar, pl_computer_bar, PL_TYPE_PANEL)

static const char *const side_actions[PL_N_SIDES] = { "first", "second" };

typedef struct
{
  PlOpponent *opponent;
  PlCampaign *before, *after;
  gboolean reconsiders;
  gboolean is_advice;
  PlOrder picked, advice;
  gboolean is_fruitful;
  gboolean advises[PL_N_SIDES];
} Thought;

static void carry_on (PlComputerBar *self);

static void
thought_free (gpointer data)
{
  g_autofree Thought *thought = data;

  pl_opponent_unref (thought->opponent);
  pl_campaign_unref (thought->before);
  g_clear_pointer (&thought->after, pl_campaign_unref);
}

/* Advice is for the picked stands, or else for whichever side of a person's has something to do. */
static gboolean
think (gpointer data, const PlProgress *progress, GError **error)
{
  Thought *thought = data;
  const PlBattle *battle = pl_campaign_open_battle (thought->before);

  if (!thought->is_advice)
    thought->is_fruitful =
        pl_opponent_step (thought->opponent, thought->after, thought->reconsiders);

  for (int i = 0; thought->is_advice && !thought->is_fruitful && i < PL_N_SIDES; i++)
    {
      int side = i == 0 ? battle->state->now.side : pl_enemy_of (battle->state->now.side);

      thought->is_fruitful = thought->advises[side]
                             && pl_opponent_suggest (thought->opponent, thought->before, side,
                                                     &thought->picked, &thought->advice);
    }

  return TRUE;
}

static gboolean
pause_ended (gpointer data)
{
  PL_COMPUTER_BAR (data)->pause = 0;
  carry_on (data);
  return G_SOURCE_REMOVE;
}

/* A run of its orders is one step to undo. */
static void
take_step (PlComputerBar *self, const Thought *thought)
{
  PlDocument *document = pl_campaign_model_get_document (pl_page_find_model (GTK_WIDGET (self)));
  const PlBattle *battle = pl_campaign_open_battle (thought->after);
  gboolean is_sight = pl_traces_exist (pl_rule_set_of (thought->after),
                                       pl_battle_record (battle, battle->records->len - 1));
  gboolean is_sequel = self->made == thought->before;

  g_clear_pointer (&self->made, pl_campaign_unref);
  self->made = g_atomic_rc_box_acquire (thought->after);
  self->pause =
      g_timeout_add (is_sight && !self->is_quick ? PAUSE_MS : SHORT_PAUSE_MS, pause_ended, self);
  pl_fight_hold (pl_panel_get_fight (self), TRUE);
  (is_sequel ? pl_document_amend : pl_document_commit) (document,
                                                        g_atomic_rc_box_acquire (thought->after));
}

static void
thought_ended (gpointer owner, gpointer data, const GError *error)
{
  PlComputerBar *self = owner;
  const Thought *thought = data;

  self->is_thinking = FALSE;
  if (pl_page_find_campaign (owner) != thought->before || pl_panel_get_scene (self)->is_past)
    {
      self->reconsiders = TRUE;
      g_clear_pointer (&self->examined, pl_campaign_unref);
    }
  else if (!thought->is_advice && thought->is_fruitful)
    take_step (self, thought);
  else if (!thought->is_advice)
    pl_fight_hold (pl_panel_get_fight (self), FALSE);
  else if (thought->is_fruitful)
    pl_fight_propose (pl_panel_get_fight (self), &thought->advice);
  else
    pl_widget_announce (owner, thought->picked.n_actors > 0
                                   ? _ ("The computer would leave that as it is")
                                   : _ ("The computer would end the phase"));

  carry_on (self);
}

static void
start_thinking (PlComputerBar *self, const PlFightScene *scene, gboolean is_advice)
{
  static const PlJobKind kind = { think, thought_ended, thought_free };
  Thought thought = { g_atomic_rc_box_acquire (self->opponent),
                      g_atomic_rc_box_acquire (scene->campaign),
                      pl_campaign_copy (scene->campaign),
                      self->reconsiders,
                      is_advice,
                      scene->order };

  for (int side = 0; side < PL_N_SIDES; side++)
    thought.advises[side] =
        !scene->battle->by_computer[side] && pl_fight_scene_commands (scene, side);

  self->is_thinking = TRUE;
  self->reconsiders &= is_advice;
  pl_job_start (&self->job, &kind, g_memdup2 (&thought, sizeof thought), self, NULL);
}

static gboolean
has_side (const PlBattle *battle)
{
  return battle->state->mode == PL_MODE_MAP && (battle->by_computer[0] || battle->by_computer[1]);
}

static void
carry_on (PlComputerBar *self)
{
  const PlFightScene *scene = pl_panel_get_scene (self);
  const PlQuestion *question = pl_battle_question (scene->battle);

  if (self->is_thinking || self->pause != 0 || scene->is_past
      || !gtk_widget_get_mapped (GTK_WIDGET (self))
      || pl_page_find_campaign (GTK_WIDGET (self)) != scene->campaign)
    return;

  if (self->examined != scene->campaign && has_side (scene->battle) && !self->is_halted)
    {
      g_clear_pointer (&self->examined, pl_campaign_unref);
      self->examined = g_atomic_rc_box_acquire (scene->campaign);
      if (scene->battle->by_computer[question != NULL ? question->roll.side
                                                      : scene->battle->state->now.side])
        pl_fight_hold (pl_panel_get_fight (self), TRUE);
      start_thinking (self, scene, FALSE);
    }
  else if (self->is_asked)
    {
      self->is_asked = FALSE;
      if (question == NULL)
        start_thinking (self, scene, TRUE);
    }
}

/* A thought that is given up keeps its opponent until it ends. */
static void
stop (PlComputerBar *self)
{
  pl_job_cancel (&self->job);
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_pointer (&self->examined, pl_campaign_unref);
  g_clear_pointer (&self->made, pl_campaign_unref);
  if (self->is_thinking)
    {
      pl_opponent_unref (self->opponent);
      self->opponent = pl_opponent_new ();
    }
  self->is_thinking = self->is_asked = FALSE;
}

static void
suggest_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  PL_COMPUTER_BAR (self)->is_asked = TRUE;
  carry_on (self);
}

/* Going on from here gives up whatever was undone. */
static void
resume_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pl_campaign_model_commit (pl_page_find_model (self),
                            pl_campaign_copy (pl_page_find_campaign (self)));
}

static void
side_toggled (GSimpleAction *action, GVariant *is_on, gpointer self)
{
  PL_COMPUTER_BAR (self)->reconsiders = TRUE;
  pl_fight_set_computer (pl_panel_get_fight (self),
                         g_str_equal (g_action_get_name (G_ACTION (action)), side_actions[1]),
                         g_variant_get_boolean (is_on));
}

static void
quick_toggled (GSimpleAction *action, GVariant *is_on, gpointer self)
{
  PL_COMPUTER_BAR (self)->is_quick = g_variant_get_boolean (is_on);
  g_simple_action_set_state (action, is_on);
}

static void
settle_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  /* No step of its own may get in first. */
  pl_fight_hold (pl_panel_get_fight (self), TRUE);
  stop (self);
  PL_COMPUTER_BAR (self)->examined = g_atomic_rc_box_acquire (pl_panel_get_scene (self)->campaign);
  pl_settling_start (self);
}

static GSimpleAction *
get_action (PlComputerBar *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static void
pl_computer_bar_begin (PlPanel *panel, const PlFightScene *scene)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) rest = g_menu_new ();

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      g_autoptr (GString) name = g_string_new (pl_narrator_side (&scene->narrator, side));
      g_autofree char *action = g_strconcat ("computer.", side_actions[side], NULL);
      g_autofree char *label = NULL;

      g_string_replace (name, "_", "__", 0);
      label = g_strdup_printf (_ ("Computer Plays %s"), name->str);
      g_menu_append (menu, label, action);
    }
  g_menu_append (rest, _ ("Move _Quickly"), "computer.quick");
  g_menu_append (rest, _ ("_Finish the Battle for Both Sides"), "computer.settle");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (rest));

  gtk_menu_button_set_menu_model (PL_COMPUTER_BAR (panel)->menu, G_MENU_MODEL (menu));
  gtk_widget_set_visible (GTK_WIDGET (panel), pl_view_is_on_map (&scene->view));
}

static void
pl_computer_bar_update (PlPanel *panel, const PlFightScene *scene)
{
  PlComputerBar *self = PL_COMPUTER_BAR (panel);
  const PlDocument *document =
      pl_campaign_model_get_document (pl_page_find_model (GTK_WIDGET (self)));
  gboolean plays = has_side (scene->battle);

  self->is_halted = plays && document != NULL && pl_document_can_redo (document);
  if (self->is_halted || !plays)
    {
      self->reconsiders = TRUE;
      g_clear_pointer (&self->examined, pl_campaign_unref);
      pl_fight_hold (pl_panel_get_fight (self), FALSE);
    }
  carry_on (self);

  for (int side = 0; side < PL_N_SIDES; side++)
    g_simple_action_set_state (get_action (self, side_actions[side]),
                               g_variant_new_boolean (scene->battle->by_computer[side]));
  g_simple_action_set_enabled (get_action (self, "suggest"),
                               pl_view_is_on_map (&scene->view) && !scene->is_computers
                                   && !scene->is_past
                                   && pl_battle_question (scene->battle) == NULL);
  gtk_label_set_text (self->status, self->is_halted       ? _ ("Paused")
                                    : scene->is_computers ? _ ("Computer’s move…")
                                    : plays               ? _ ("Your move")
                                                          : "");
  gtk_widget_set_visible (self->resume, self->is_halted);
  gtk_widget_set_visible (self->suggest, !self->is_halted);
}

/* It plays only while it is being watched. */
static void
pl_computer_bar_unmap (GtkWidget *widget)
{
  stop (PL_COMPUTER_BAR (widget));
  GTK_WIDGET_CLASS (pl_computer_bar_parent_class)->unmap (widget);
}

static void
pl_computer_bar_finalize (GObject *object)
{
  pl_opponent_unref (PL_COMPUTER_BAR (object)->opponent);
  g_object_unref (PL_COMPUTER_BAR (object)->actions);
  G_OBJECT_CLASS (pl_computer_bar_parent_class)->finalize (object);
}

static void
pl_computer_bar_class_init (PlComputerBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_computer_bar_finalize;
  widget_class->unmap = pl_computer_bar_unmap;
  PL_PANEL_CLASS (klass)->begin = pl_computer_bar_begin;
  PL_PANEL_CLASS (klass)->update = pl_computer_bar_update;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("computer-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlComputerBar, status);
  gtk_widget_class_bind_template_child (widget_class, PlComputerBar, resume);
  gtk_widget_class_bind_template_child (widget_class, PlComputerBar, suggest);
  gtk_widget_class_bind_template_child (widget_class, PlComputerBar, menu);
}

static void
pl_computer_bar_init (PlComputerBar *self)
{
  const GActionEntry entries[] = {
    { "suggest", suggest_activated },
    { "resume", resume_activated },
    { "settle", settle_activated },
    { "quick", NULL, NULL, "false", quick_toggled },
    { side_actions[0], NULL, NULL, "false", side_toggled },
    { side_actions[1], NULL, NULL, "false", side_toggled },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->opponent = pl_opponent_new ();
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "computer", G_ACTION_GROUP (self->actions));
}
