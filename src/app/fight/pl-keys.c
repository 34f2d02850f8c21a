/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-keys.h"

#include <gtk/gtk.h>

#include "app/fight/pl-controls.h"

void
pl_keys_assign_letters (const PlFightScene *scene, char *letters)
{
  const PlState *state = scene->present;
  g_autoptr (GString) spare = g_string_new ("abcdefghijklmnopqrstuvwxyz");

  for (int pass = 0; pass < 2; pass++)
    for (int first = 0; first < state->n_stands; first = pl_state_unit_end (state, first))
      {
        /* Not by the narrator, so that a letter stays the same as its unit comes and goes. */
        char initial = g_ascii_tolower (
            *pl_stand_state_unit (&state->stands[first], scene->campaign->roster)->name);
        const char *letter = pass == 0 ? strchr (spare->str, initial) : spare->str;
        char given = '\0';

        if (pass == 1 && letters[first] != '\0')
          continue;

        if (letter != NULL && *letter != '\0')
          {
            given = *letter;
            g_string_erase (spare, letter - spare->str, 1);
          }

        for (int i = first; i < pl_state_unit_end (state, first); i++)
          letters[i] = given;
      }
}

static gboolean
press_letter (PlKeys *self, PlFight *fight, guint keyval)
{
  const PlFightScene *scene = pl_fight_get_scene (fight);
  g_autofree char *letters = g_new0 (char, scene->present->n_stands + 1);

  pl_keys_assign_letters (scene, letters);

  for (int i = 0; i < scene->present->n_stands; i++)
    if (letters[i] != '\0' && (guint) letters[i] == keyval && pl_fight_scene_shows (scene, i))
      {
        int first = pl_state_unit_start (scene->present, i);

        self->before = scene->order;
        pl_fight_pick_unit (fight, first);
        self->unit = first;
        self->adding = FALSE;
        self->aiming = pl_fight_scene_is_covering (scene)
                       || scene->present->stands[i].side != scene->order.side;

        /* Figures are aimed at by the unit, so a digit now is an answer. */
        if (self->aiming && scene->rules->has_figures)
          self->unit = PL_NONE;

        return TRUE;
      }

  return FALSE;
}

/* The stand of the unit that starts at @first whose designation ends in @number, and so stays the
 * same when others are lost. In a unit that has no such names, they go by their places. */
static int
find_numbered (const PlFightScene *scene, int first, guint number)
{
  g_autofree char *ending = g_strdup_printf ("/%u", number);
  int end = pl_state_unit_end (scene->present, first);
  int place = first + (int) number - 1;

  for (int i = first; i < end; i++)
    if (g_str_has_suffix (pl_narrator_stand (&scene->narrator, i), ending))
      return i;

  return place < end && pl_fight_scene_shows (scene, place)
                 && strchr (pl_narrator_stand (&scene->narrator, place), '/') == NULL
             ? place
             : PL_NONE;
}

static void
press_digit (PlKeys *self, PlFight *fight, guint number)
{
  const PlFightScene *scene = pl_fight_get_scene (fight);
  const PlState *state = scene->present;
  int stand = find_numbered (scene, self->unit, number);

  /* The letter may have covered or uncovered others of the unit, and only one was meant. */
  for (int i = self->unit; !self->adding && pl_fight_scene_is_covering (scene)
                           && i < pl_state_unit_end (state, self->unit);
       i++)
    if (pl_order_covers (&scene->order, i) != pl_order_covers (&self->before, i))
      pl_fight_pick (fight, i);

  if (stand != PL_NONE && self->adding)
    pl_fight_toggle (fight, stand);
  else if (stand != PL_NONE && self->aiming)
    pl_fight_pick (fight, stand);
  else if (stand != PL_NONE)
    pl_fight_select (fight, stand);

  /* Further digits add stands, but there is only ever one target. */
  self->adding = TRUE;
  if (scene->order.target != PL_NONE)
    self->unit = PL_NONE;
}

/* Steps through the targets if there is one, and otherwise through all the stands. */
static void
press_arrow (PlFight *fight, int step)
{
  const PlFightScene *scene = pl_fight_get_scene (fight);
  const PlOrder *order = &scene->order;
  int n_stands = scene->present->n_stands;
  int stand = order->target;

  if (order->n_declared > 0 || (pl_fight_scene_is_proposing (scene) && order->target == PL_NONE))
    return;

  if (order->target == PL_NONE)
    {
      stand = order->n_actors > 0 ? (order->actors[0] + step + n_stands) % n_stands : 0;
      for (int i = 0; i < n_stands && !pl_fight_scene_shows (scene, stand); i++)
        stand = (stand + step + n_stands) % n_stands;

      pl_fight_select (fight, stand);
      return;
    }

  do
    stand = (stand + step + n_stands) % n_stands;
  while (stand != order->target && !pl_fight_scene_would_target (scene, stand));

  pl_fight_pick (fight, stand);
}

static gboolean
press_control (PlFight *fight, guint keyval, GdkModifierType modifiers)
{
  g_autoptr (GArray) controls = pl_controls_list (fight);

  for (guint i = 0; i < controls->len; i++)
    {
      const PlControl *control = &g_array_index (controls, PlControl, i);
      guint wanted;
      GdkModifierType held;

      if (control->key == NULL || !gtk_accelerator_parse (control->key, &wanted, &held)
          || wanted != keyval)
        continue;

      if (held == modifiers)
        pl_controls_activate (fight, control->kind, control->value);
      else if (control->kind == PL_CONTROL_FIELD && modifiers == (held | GDK_SHIFT_MASK))
        pl_controls_step_field (fight, control->value, -1);
      else
        continue;

      return TRUE;
    }

  return FALSE;
}

/* Any roll of one die takes its face. */
static gboolean
press_face (PlFight *fight, gunichar digit)
{
  const PlQuestion *question = pl_fight_get_scene (fight)->question;
  guint8 face = (guint8) (digit - '0');
  g_auto (PlAnswer) answer = { PL_ANSWER_FACES, .faces = g_bytes_new (&face, 1) };

  if (question == NULL || pl_fight_get_scene (fight)->is_past || question->roll.dice.total != 1
      || !pl_question_accepts (question, &answer))
    return FALSE;

  pl_fight_answer (fight, &answer);

  return TRUE;
}

gboolean
pl_keys_press (PlKeys *self, PlFight *fight, guint keyval, GdkModifierType modifiers)
{
  gunichar character = gdk_keyval_to_unicode (keyval);
  gboolean is_plain = (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0;
  gboolean is_digit = character >= '0' && character <= '9';
  gboolean names_stand = is_plain && is_digit && self->unit != PL_NONE
                         && self->unit < pl_fight_get_scene (fight)->present->n_stands
                         && !(self->adding && pl_fight_get_scene (fight)->question != NULL);

  /* Shift is no key in its own right, and some layouts need it for digits. */
  if (keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R)
    return FALSE;

  keyval = is_digit                     ? character
           : character == '+'           ? GDK_KEY_plus
           : keyval == GDK_KEY_KP_Enter ? GDK_KEY_Return
                                        : gdk_keyval_to_lower (keyval);
  modifiers &=
      GDK_CONTROL_MASK | GDK_ALT_MASK | (is_digit || character == '+' ? 0 : GDK_SHIFT_MASK);
  if (!names_stand)
    self->unit = PL_NONE;

  if (names_stand)
    press_digit (self, fight, character == '0' ? 10 : character - '0');
  else if (press_control (fight, keyval, modifiers)
           || (is_plain && is_digit && press_face (fight, character)))
    return TRUE;
  else if (keyval == GDK_KEY_Escape)
    pl_fight_cancel (fight);
  else if (is_plain && pl_fight_get_scene (fight)->present->n_stands > 0
           && (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right))
    press_arrow (fight, keyval == GDK_KEY_Left ? -1 : 1);
  else
    return is_plain && press_letter (self, fight, keyval);

  return TRUE;
}
