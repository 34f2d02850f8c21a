/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-dice-form.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "rules/pl-play.h"

struct _PlDiceForm
{
  PlPanel parent_instance;

  GtkSpinButton *dice;
  GtkSpinButton *sides;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (PlDiceForm, pl_dice_form, PL_TYPE_PANEL)

static PlOrder
get_order (PlDiceForm *self)
{
  PlOrder order = pl_order_make (PL_ORDER_ROLL, pl_panel_get_scene (self)->battle->state->now.side);

  order.n_dice = gtk_spin_button_get_value_as_int (self->dice);
  order.n_sides = gtk_spin_button_get_value_as_int (self->sides);

  return order;
}

static void
roll_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlDiceForm *self = PL_DICE_FORM (widget);
  PlOrder order;

  gtk_spin_button_update (self->dice);
  gtk_spin_button_update (self->sides);
  order = get_order (self);

  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER)));
  pl_fight_give (pl_panel_get_fight (self), &order);
}

static void
entered (GtkWidget *self)
{
  gtk_widget_activate_action (self, "dice.roll", NULL);
}

static void
pl_dice_form_update (PlPanel *panel, const PlFightScene *scene)
{
  PlDiceForm *self = PL_DICE_FORM (panel);
  PlOrder order = get_order (self);
  PlRefusal refusal = pl_play_check (scene->rules, scene->battle, &order);
  const char *guidance = scene->battle->dice[order.side] == PL_DICE_REAL
                             ? _ ("The assistant asks what you rolled, and logs the total.")
                             : _ ("The faces and their total go in the log.");
  g_autofree char *note =
      refusal.reason != PL_REFUSAL_NONE
          ? pl_narrator_cite (&scene->narrator, PL_TOPIC_REFUSAL, refusal.reason, refusal.stand)
          : g_strdup (guidance);

  pl_label_set_text (self->note, note);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dice.roll", refusal.reason == PL_REFUSAL_NONE);
}

static void
pl_dice_form_class_init (PlDiceFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PL_PANEL_CLASS (klass)->update = pl_dice_form_update;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("dice-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlDiceForm, dice);
  gtk_widget_class_bind_template_child (widget_class, PlDiceForm, sides);
  gtk_widget_class_bind_template_child (widget_class, PlDiceForm, note);
  gtk_widget_class_install_action (widget_class, "dice.roll", NULL, roll_activated);
}

static void
set_up_number (PlDiceForm *self, GtkSpinButton *spin, int least, int most, int value)
{
  gtk_spin_button_set_range (spin, least, most);
  gtk_spin_button_set_increments (spin, 1, 10);
  gtk_spin_button_set_value (spin, value);

  /* A spin button has no signal of its own for Enter. */
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate",
                            G_CALLBACK (entered), self);
}

static void
pl_dice_form_init (PlDiceForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_up_number (self, self->dice, 1, PL_MAX_FREE_DICE, 1);
  set_up_number (self, self->sides, 2, PL_MAX_SIDES, 6);
}
