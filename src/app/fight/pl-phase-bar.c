/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-phase-bar.h"

#include <glib/gi18n.h>

#include "app/battle/pl-objective-list.h"
#include "app/fight/pl-dice-form.h"
#include "app/fight/pl-marker-form.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-words.h"
#include "rules/pl-play.h"
#include "rules/pl-score.h"

struct _PlPhaseBar
{
  PlPanel parent_instance;

  GtkLabel *turn;
  GtkBox *phases;
  GtkMenuButton *score;
  GtkLabel *standing;
  GtkMenuButton *catch_up;
  GtkDropDown *until_turn;
  GtkDropDown *until_side;
  GtkDropDown *until_phase;
  GtkWidget *jump;
  GtkMenuButton *more;
  PlPanel *dice_form;
  PlPanel *marker_form;

  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (PlPhaseBar, pl_phase_bar, PL_TYPE_PANEL)

static const char *const dice_actions[PL_N_SIDES] = { "first-dice", "second-dice" };

static guint
list_phases (const PlFightScene *scene)
{
  return scene->rules->list_phases (scene->battle->setting.scenario);
}

static guint
list_playable_phases (const PlFightScene *scene)
{
  return list_phases (scene) & scene->rules->playable_phases;
}

/* The list of phases leaves out those in which nobody acts. */
static PlOrder
get_catch_up (PlPhaseBar *self)
{
  const PlFightScene *scene = pl_panel_get_scene (self);
  PlOrder order = pl_order_make (PL_ORDER_CATCH_UP, scene->battle->state->now.side);

  order.until = (PlMoment){ (int) gtk_drop_down_get_selected (self->until_turn) + 1,
                            gtk_drop_down_get_selected (self->until_side) == 1, PL_NONE };
  for (int i = 0; i <= MAX ((int) gtk_drop_down_get_selected (self->until_phase), 0); i++)
    order.until.phase = g_bit_nth_lsf (list_playable_phases (scene), order.until.phase);

  return order;
}

static void
until_changed (PlPhaseBar *self)
{
  const PlFightScene *scene = pl_panel_get_scene (self);
  PlOrder order = get_catch_up (self);

  gtk_widget_set_sensitive (self->jump, pl_play_check (scene->rules, scene->battle, &order).reason
                                            == PL_REFUSAL_NONE);
}

/* Starts from the next player turn. */
static void
catch_up_shown (PlPhaseBar *self)
{
  const PlBattle *battle = pl_panel_get_scene (self)->battle;
  PlMoment now = battle->state->now;
  gboolean has_player_turns = pl_panel_get_scene (self)->rules->has_player_turns;

  gtk_drop_down_set_selected (
      self->until_turn,
      MIN (now.turn + (!has_player_turns || now.side != battle->setting.scenario->attacker),
           battle->setting.scenario->turns)
          - 1);
  gtk_drop_down_set_selected (self->until_side,
                              has_player_turns ? pl_enemy_of (now.side) : now.side);
  until_changed (self);
}

static void
jump_clicked (PlPhaseBar *self)
{
  PlOrder order = get_catch_up (self);

  gtk_menu_button_popdown (self->catch_up);
  pl_fight_give (pl_panel_get_fight (self), &order);
}

static void
order_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  PlOrder order = pl_order_make (PL_ORDER_END_NOW, 0);

  g_variant_get (parameter, "(ii)", &order.kind, &order.side);

  if (order.kind == PL_ORDER_RESULT_ONLY && pl_panel_get_scene (self)->viewer != PL_REFEREE)
    pl_widget_announce (self, _ ("That shows both forces, so it takes the referee’s view"));
  else
    pl_fight_give (pl_panel_get_fight (self), &order);
}

static void
dice_toggled (GSimpleAction *action, GVariant *generated, gpointer self)
{
  int side = g_str_equal (g_action_get_name (G_ACTION (action)), dice_actions[1]);

  pl_fight_set_dice (pl_panel_get_fight (self), side,
                     g_variant_get_boolean (generated) ? PL_DICE_GENERATED : PL_DICE_REAL);
}

static void
open_form (PlPanel *form)
{
  gtk_popover_popup (GTK_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (form), GTK_TYPE_POPOVER)));
}

static void
roll_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_form (PL_PHASE_BAR (self)->dice_form);
}

static void
markers_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_form (PL_PHASE_BAR (self)->marker_form);
}

static void
append_order (GMenu *menu, const char *label, PlCommonOrder kind, int side)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "referee.order", "(ii)", (int) kind, side);
  g_menu_append_item (menu, item);
}

static void
build_menu (PlPhaseBar *self, const PlFightScene *scene)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) forms = g_menu_new ();
  g_autoptr (GMenu) dice = g_menu_new ();
  g_autoptr (GMenu) endings = g_menu_new ();

  g_menu_append (forms, _ ("Roll _Dice…"), "referee.roll");
  g_menu_append (forms, _ ("_Markers…"), "referee.markers");
  append_order (endings, _ ("Drop to _Result Only"), PL_ORDER_RESULT_ONLY, 0);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      g_autoptr (GString) name = g_string_new (pl_narrator_side (&scene->narrator, side));
      g_autofree char *action = g_strconcat ("referee.", dice_actions[side], NULL);
      g_autofree char *generate = NULL;
      g_autofree char *concede = NULL;

      g_string_replace (name, "_", "__", 0);
      generate = g_strdup_printf (_ ("Generate Dice for %s"), name->str);
      concede = g_strdup_printf (_ ("%s Concedes"), name->str);
      g_menu_append (dice, generate, action);
      append_order (endings, concede, PL_ORDER_CONCEDE, side);
    }

  append_order (endings, _ ("_End Now"), PL_ORDER_END_NOW, 0);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (forms));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (dice));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (endings));
  gtk_menu_button_set_menu_model (self->more, G_MENU_MODEL (menu));
}

static void
pl_phase_bar_begin (PlPanel *panel, const PlFightScene *scene)
{
  PlPhaseBar *self = PL_PHASE_BAR (panel);
  g_autoptr (GtkStringList) turns = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) sides = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) phases = gtk_string_list_new (NULL);

  pl_container_clear (self->phases);

  for (int phase = 0; phase < scene->rules->topics[PL_TOPIC_PHASE].n_terms; phase++)
    {
      gtk_box_append (self->phases,
                      pl_line_new (pl_phrase_label (scene->rules, PL_TOPIC_PHASE, phase), "phase"));
      gtk_widget_set_visible (gtk_widget_get_last_child (GTK_WIDGET (self->phases)),
                              (list_phases (scene) >> phase & 1) != 0);
      if (list_playable_phases (scene) & (1u << phase))
        gtk_string_list_append (phases, pl_phrase_label (scene->rules, PL_TOPIC_PHASE, phase));
    }

  for (int turn = 1; turn <= scene->battle->setting.scenario->turns; turn++)
    gtk_string_list_take (turns, g_strdup_printf (_ ("Turn %d"), turn));
  for (int side = 0; side < PL_N_SIDES; side++)
    gtk_string_list_append (sides, pl_narrator_side (&scene->narrator, side));

  gtk_drop_down_set_model (self->until_turn, G_LIST_MODEL (turns));
  gtk_drop_down_set_model (self->until_side, G_LIST_MODEL (sides));
  gtk_drop_down_set_model (self->until_phase, G_LIST_MODEL (phases));
  build_menu (self, scene);
}

static void
update_score (PlPhaseBar *self, const PlFightScene *scene)
{
  PlOutcome outcome = scene->score;
  g_autofree char *first = pl_words_half_points (outcome.half_points[0]);
  g_autofree char *second = pl_words_half_points (outcome.half_points[1]);
  g_autofree char *score = g_strdup_printf (_ ("Score %s : %s"), first, second);
  g_autofree char *verdict = pl_narrator_outcome (&scene->narrator, &outcome);
  g_autofree char *standing = g_strdup_printf (_ ("As it stands: %s"), verdict);

  gtk_menu_button_set_label (self->score, score);
  gtk_label_set_text (self->standing, standing);
}

static void
pl_phase_bar_update (PlPanel *panel, const PlFightScene *scene)
{
  PlPhaseBar *self = PL_PHASE_BAR (panel);
  const PlScenario *scenario = scene->battle->setting.scenario;
  PlMoment now = scene->view.state->now;
  g_autofree char *turn = g_strdup_printf (_ ("Turn %d of %d · %s"), now.turn, scenario->turns,
                                           pl_narrator_side (&scene->narrator, now.side));
  int phase = 0;

  gtk_label_set_text (self->turn, turn);
  pl_widget_set_style (GTK_WIDGET (self), "red-side",
                       pl_campaign_colour (scene->campaign, scenario, now.side) == PL_COLOUR_RED);

  for (GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (self->phases)); label != NULL;
       label = gtk_widget_get_next_sibling (label))
    {
      pl_widget_set_style (label, "current", phase == now.phase);
      gtk_label_set_ellipsize (GTK_LABEL (label),
                               phase++ == now.phase ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
    }

  for (int side = 0; side < PL_N_SIDES; side++)
    g_simple_action_set_state (
        G_SIMPLE_ACTION (
            g_action_map_lookup_action (G_ACTION_MAP (self->actions), dice_actions[side])),
        g_variant_new_boolean (scene->battle->dice[side] == PL_DICE_GENERATED));

  update_score (self, scene);
}

static void
pl_phase_bar_finalize (GObject *object)
{
  g_object_unref (PL_PHASE_BAR (object)->actions);

  G_OBJECT_CLASS (pl_phase_bar_parent_class)->finalize (object);
}

static void
pl_phase_bar_class_init (PlPhaseBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_phase_bar_finalize;
  PL_PANEL_CLASS (klass)->begin = pl_phase_bar_begin;
  PL_PANEL_CLASS (klass)->update = pl_phase_bar_update;

  g_type_ensure (PL_TYPE_OBJECTIVE_LIST);
  g_type_ensure (PL_TYPE_DICE_FORM);
  g_type_ensure (PL_TYPE_MARKER_FORM);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("phase-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlPhaseBar, turn);
  gtk_widget_class_bind_template_child (widget_class, PlPhaseBar, phases);
  gtk_widget_class_bind_template_child (widget_class, PlPhaseBar, score);
  gtk_widget_class_bind_template_child (widget_class, PlPhaseBar, standing);
  gtk_widget_class_bind_template_child (widget_class, PlPhaseBar, catch_up);
  gtk_widget_class_bind_template_child (widget_class, PlPhaseBar, until_turn);
  gtk_widget_class_bind_template_child (widget_class, PlPhaseBar, until_side);
  gtk_widget_class_bind_template_child (widget_class, PlPhaseBar, until_phase);
  gtk_widget_class_bind_template_child (widget_class, PlPhaseBar, jump);
  gtk_widget_class_bind_template_child (widget_class, PlPhaseBar, more);
  gtk_widget_class_bind_template_child (widget_class, PlPhaseBar, dice_form);
  gtk_widget_class_bind_template_child (widget_class, PlPhaseBar, marker_form);
  gtk_widget_class_bind_template_callback (widget_class, catch_up_shown);
  gtk_widget_class_bind_template_callback (widget_class, until_changed);
  gtk_widget_class_bind_template_callback (widget_class, jump_clicked);
}

static void
pl_phase_bar_init (PlPhaseBar *self)
{
  const GActionEntry entries[] = {
    { "order", order_activated, "(ii)" },
    { "roll", roll_activated },
    { "markers", markers_activated },
    { dice_actions[0], NULL, NULL, "false", dice_toggled },
    { dice_actions[1], NULL, NULL, "false", dice_toggled },
  };

  gtk_widget_init_template (GTK_WIDGET (self));

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "referee", G_ACTION_GROUP (self->actions));
}

void
pl_phase_bar_set_fight (PlPhaseBar *self, PlFight *fight)
{
  pl_panel_set_fight (PL_PANEL (self), fight);
  pl_panel_set_fight (self->dice_form, fight);
  pl_panel_set_fight (self->marker_form, fight);
}
