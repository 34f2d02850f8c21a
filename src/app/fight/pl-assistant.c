/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-assistant.h"

#include <glib/gi18n.h>

#include "app/fight/pl-attack-form.h"
#include "app/fight/pl-controls.h"
#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-wrap-box.h"
#include "base/pl-dice.h"
#include "base/pl-error.h"
#include "narrate/pl-words.h"

#define KIND(kind) (1u << PL_CONTROL_##kind)
#define EDITS (KIND (STATUS) | KIND (MARKER) | KIND (QUALITY))

struct _PlAssistant
{
  PlPanel parent_instance;

  GtkBox *body;
  GtkWidget *pad;
  GtkBox *prompt;
  GtkWidget *typing;
  GtkEditable *faces;
  AdwBin *generate;
  GtkLabel *faces_error;
  GtkBox *shortcuts;
  GtkBox *footer;

  GArray *controls;
  gboolean shows_rare;
  gboolean awaits_digit;
};

G_DEFINE_FINAL_TYPE (PlAssistant, pl_assistant, PL_TYPE_PANEL)

/* A button for each control whose kind is in @kinds. */
static GtkWidget *
buttons_new (PlAssistant *self, guint kinds, gboolean rare, const char *style)
{
  GtkBox *box = pl_wrap_box_new (4);

  for (guint i = 0; i < self->controls->len; i++)
    {
      const PlControl *control = &g_array_index (self->controls, PlControl, i);
      GtkWidget *button;

      if (!(kinds & (1u << control->kind)) || control->is_rare != rare)
        continue;

      button = pl_control_button_new (control);
      pl_widget_set_style (button, "suggested-action", g_strcmp0 (control->key, "Return") == 0);
      gtk_box_append (box, button);
    }

  gtk_widget_add_css_class (GTK_WIDGET (box), style);
  gtk_widget_set_visible (GTK_WIDGET (box), gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL);

  return GTK_WIDGET (box);
}

static char *
name_stands (const PlFightScene *scene, const PlOrder *order)
{
  const PlStandState *first = pl_view_stand (&scene->view, order->actors[0]);

  if (order->n_actors == 1)
    return g_strdup_printf ("%s %s", pl_narrator_stand (&scene->narrator, order->actors[0]),
                            pl_view_type (&scene->view, first)->name);

  for (int i = 1; i < order->n_actors; i++)
    if (pl_view_stand (&scene->view, order->actors[i])->unit != first->unit)
      return g_strdup_printf (ngettext ("%d stand", "%d stands", order->n_actors), order->n_actors);

  return g_strdup_printf ("%s (%d)", pl_narrator_unit (&scene->narrator, order->actors[0]),
                          order->n_actors);
}

static void
append_order_heading (PlAssistant *self, const PlFightScene *scene, const PlOrder *order)
{
  g_autofree char *actors = name_stands (scene, order);
  g_autofree char *target =
      order->target != PL_NONE
          ? name_stands (scene, &(PlOrder){ .n_actors = 1, .actors = { order->target } })
          : NULL;
  g_autofree char *heading = g_strjoin (" → ", actors, target, NULL);

  gtk_box_append (self->body, pl_text_new (heading, "heading"));
}

static void
rare_toggled (PlAssistant *self, GParamSpec *pspec, GtkExpander *expander)
{
  self->shows_rare = gtk_expander_get_expanded (expander);
}

static void
append_edits (PlAssistant *self, const PlFightScene *scene)
{
  PlOrder edit = pl_fight_start_edit (pl_panel_get_fight (self));
  g_autofree char *name = name_stands (scene, &edit);
  g_autofree char *heading = g_strdup_printf (_ ("Mark %s"), name);
  GtkWidget *rare =
      g_object_new (GTK_TYPE_EXPANDER, "label", _ ("More marks"), "expanded", self->shows_rare,
                    "child", buttons_new (self, EDITS, TRUE, "small"), NULL);

  gtk_box_append (self->body, pl_line_new (heading, "caption-heading dim-label section-heading"));
  gtk_box_append (self->body, buttons_new (self, EDITS, FALSE, "small"));
  gtk_box_append (self->body, rare);
  gtk_widget_add_css_class (rare, "caption");
  g_signal_connect_swapped (rare, "notify::expanded", G_CALLBACK (rare_toggled), self);
}

static void
append_duties (PlAssistant *self, const PlFightScene *scene)
{
  g_autoptr (GArray) duties = g_array_new (FALSE, FALSE, sizeof (PlDuty));
  int ready[PL_N_SIDES] = { 0 };

  scene->rules->list_duties (&scene->view, duties);
  gtk_box_append (self->body,
                  pl_line_new (_ ("Still owed"), "caption-heading dim-label section-heading"));

  for (guint i = 0; i < duties->len; i++)
    {
      const PlDuty *duty = &g_array_index (duties, PlDuty, i);
      g_autofree char *line =
          pl_narrator_cite (&scene->narrator, PL_TOPIC_DUTY, duty->duty, duty->stand);

      gtk_box_append (self->body, pl_text_new (line, NULL));
    }

  if (duties->len > 0 && scene->question == NULL)
    gtk_box_append (self->body,
                    pl_text_new (_ ("Ending the phase asks for the rolls."), "caption dim-label"));
  if (duties->len == 0)
    gtk_box_append (self->body,
                    pl_text_new (scene->question != NULL
                                     ? _ ("Only the answer below.")
                                     : _ ("Nothing has to be done before this phase ends."),
                                 NULL));

  for (int i = 0; i < scene->view.state->n_stands; i++)
    ready[pl_view_stand (&scene->view, i)->side] += pl_fight_can_act (pl_panel_get_fight (self), i);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      g_autofree char *line = g_strdup_printf (
          ngettext ("%s: %d stand may still act", "%s: %d stands may still act", ready[side]),
          pl_narrator_side (&scene->narrator, side), ready[side]);

      if (ready[side] > 0)
        gtk_box_append (self->body, pl_text_new (line, "caption dim-label"));
    }
}

/* What the last order came to, since with generated dice it is over in an instant. */
static void
append_last_result (PlAssistant *self, const PlFightScene *scene)
{
  const GPtrArray *records = scene->battle->records;
  const PlRecord *last = records->len > 0 ? g_ptr_array_index (records, records->len - 1) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; last != NULL && i < last->events->len; i++)
    if (pl_record_event (last, i)->kind == PL_EVENT_RESULT)
      {
        g_autofree char *line =
            pl_narrator_event (&scene->narrator, last, pl_record_event (last, i));

        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
      }

  if (text->len > 0)
    gtk_box_append (self->body, pl_text_new (text->str, "notice"));
}

static void
append_proposal (PlAssistant *self, const PlFightScene *scene)
{
  append_order_heading (self, scene, &scene->order);

  if (self->awaits_digit)
    gtk_box_append (self->body, pl_text_new (_ ("The next digit picks the stand in this unit."),
                                             "caption accent"));

  if (scene->refusal.reason != PL_REFUSAL_NONE)
    {
      g_autofree char *reason = pl_narrator_cite (&scene->narrator, PL_TOPIC_REFUSAL,
                                                  scene->refusal.reason, scene->refusal.stand);

      gtk_box_append (self->body, pl_text_new (reason, "notice refusal"));
      gtk_box_append (
          self->body,
          buttons_new (self, KIND (GO_AS_FAR) | KIND (OVERRULE) | KIND (CANCEL), FALSE, "large"));
    }

  if (scene->forecast.n_rolls > 0)
    gtk_box_append (self->body, pl_attack_form_new (pl_panel_get_fight (self)));
}

static void
append_guidance (PlAssistant *self, const PlFightScene *scene)
{
  const PlPhrase *phase = pl_phrase (scene->rules, PL_TOPIC_PHASE, scene->view.state->now.phase);

  g_autoptr (GString) guidance = g_string_new (
      _ (pl_view_is_on_map (&scene->view) || phase->table_text == NULL ? phase->text
                                                                       : phase->table_text));

  g_string_replace (guidance, "{waiting}",
                    pl_narrator_side (&scene->narrator, pl_enemy_of (scene->view.state->now.side)),
                    1);
  gtk_box_append (self->body, scene->is_aiming ? pl_text_new (_ ("Pick the target."), "notice")
                                               : pl_text_new (guidance->str, NULL));

  if (scene->order.n_actors > 0)
    {
      append_order_heading (self, scene, &scene->order);
      gtk_box_append (self->body, buttons_new (self, KIND (ORDER), FALSE, "small"));
    }
  else
    {
      gtk_box_append (self->body,
                      pl_text_new (_ ("A letter picks a unit, and a digit after it one stand."),
                                   "caption dim-label"));
    }
}

static void
append_choice (PlAssistant *self, const PlFightScene *scene)
{
  const PlQuestion *question = scene->question;
  g_autofree char *situation = pl_narrator_fill (
      &scene->narrator, pl_phrase_text (scene->rules, PL_TOPIC_ROLL, question->roll.purpose),
      question->roll.stand);

  gtk_box_append (self->body, pl_text_new (situation, "heading"));

  for (int i = 0; i < question->n_options; i++)
    {
      const PlOption *option = &question->options[i];
      g_autofree char *name =
          option->weapon != PL_NONE
              ? name_stands (scene, &(PlOrder){ .n_actors = 1, .actors = { option->stand } })
              : NULL;
      g_autofree char *line =
          name != NULL ? g_strdup_printf (
              "%s · %s", name, pl_phrase_label (scene->rules, PL_TOPIC_WEAPON, option->weapon))
                       : NULL;

      if (line != NULL)
        {
          gtk_box_append (self->body, pl_line_new (line, NULL));
          gtk_box_append (self->body, pl_odds_view_new (&option->odds));
        }
    }
}

static void
fill_body (PlAssistant *self, const PlFightScene *scene)
{
  const PlRecord *unfinished = pl_battle_unfinished (scene->battle);

  if (scene->is_past)
    {
      gtk_box_append (
          self->body,
          pl_text_new (_ ("This is the battle as it stood at that line of the log."), "notice"));
      return;
    }

  if (pl_fight_scene_is_proposing (scene))
    {
      append_proposal (self, scene);
    }
  else
    {
      append_last_result (self, scene);
      if (unfinished == NULL)
        append_guidance (self, scene);
      else if (scene->question->n_options > 0)
        append_choice (self, scene);
      else if (unfinished->order.n_actors > 0)
        append_order_heading (self, scene, &unfinished->order);
    }

  if (scene->order.n_actors > 0)
    append_edits (self, scene);
  if (!pl_fight_scene_is_proposing (scene))
    append_duties (self, scene);
}

static void
fill_roll (PlAssistant *self, const PlFightScene *scene)
{
  const PlRoll *roll = &scene->question->roll;
  GtkWidget *outcomes = buttons_new (self, KIND (OUTCOME), FALSE, "outcomes");
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *reading = gtk_label_new (pl_phrase_text (scene->rules, PL_TOPIC_ROLL, roll->purpose));
  GtkWidget *generate = buttons_new (self, KIND (GENERATE), FALSE, "large");

  gtk_box_append (self->prompt, pl_roll_view_new (&scene->narrator, roll, NULL));
  gtk_widget_set_hexpand (outcomes, TRUE);
  gtk_box_append (GTK_BOX (row), reading);
  gtk_box_append (GTK_BOX (row), outcomes);
  gtk_box_append (self->prompt, row);
  gtk_widget_set_size_request (generate, 130, -1);
  adw_bin_set_child (self->generate, generate);

  gtk_box_append (self->shortcuts, buttons_new (self, KIND (RESULT), FALSE, "small"));
}

static void
fill_pad (PlAssistant *self, const PlFightScene *scene)
{
  const PlQuestion *question = scene->is_past ? NULL : scene->question;
  g_autofree char *heading = NULL;

  gtk_widget_set_visible (self->pad, question != NULL);
  gtk_widget_set_visible (self->typing, question != NULL && question->n_options == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->faces_error), FALSE);
  gtk_editable_set_text (self->faces, "");

  if (question == NULL)
    return;

  heading = g_strdup_printf (question->n_options > 0 ? _ ("%s: fire at %s?")
                             : pl_view_stand (&scene->view, question->roll.stand)->side
                                     == question->roll.side
                                 ? _ ("%s rolls for %s")
                                 : _ ("%s rolls against %s"),
                             pl_narrator_side (&scene->narrator, question->roll.side),
                             pl_narrator_stand (&scene->narrator, question->roll.stand));
  gtk_box_append (self->prompt, pl_line_new (heading, "caption-heading accent"));

  if (question->n_options > 0)
    gtk_box_append (self->prompt, buttons_new (self, KIND (CHOOSE), FALSE, "large"));
  else
    fill_roll (self, scene);
}

/* One main button: whatever leads on from here. */
static void
fill_footer (PlAssistant *self, const PlFightScene *scene)
{
  PlControlKind kind = scene->is_past                        ? PL_CONTROL_CANCEL
                       : pl_fight_scene_is_proposing (scene) ? PL_CONTROL_CONFIRM
                                                             : PL_CONTROL_END_PHASE;

  for (guint i = 0; i < self->controls->len; i++)
    if (g_array_index (self->controls, PlControl, i).kind == kind)
      {
        GtkWidget *button = pl_control_button_new (&g_array_index (self->controls, PlControl, i));

        gtk_widget_add_css_class (button, "suggested-action");
        gtk_box_append (self->footer, button);
      }

  gtk_widget_set_visible (GTK_WIDGET (self->footer),
                          gtk_widget_get_first_child (GTK_WIDGET (self->footer)) != NULL);
}

static void
pl_assistant_update (PlPanel *panel, const PlFightScene *scene)
{
  PlAssistant *self = PL_ASSISTANT (panel);
  g_autoptr (GArray) controls = pl_controls_list (pl_panel_get_fight (self));

  pl_container_clear (self->body);
  pl_container_clear (self->prompt);
  pl_container_clear (self->shortcuts);
  pl_container_clear (self->footer);

  self->controls = controls;
  fill_body (self, scene);
  fill_pad (self, scene);
  fill_footer (self, scene);
  self->controls = NULL;
}

static void
fact_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const PlField *fields = pl_panel_get_scene (widget)->forecast.fields;
  int field;
  int option;

  g_variant_get (parameter, "(ii)", &field, &option);
  if (option >= 0 && option < fields[field].n_options)
    pl_fight_set_fact (pl_panel_get_fight (widget), field, fields[field].options[option]);
}

/* For a big handful, one or two digits can only be the count. */
static gboolean
read_answer (const PlRoll *roll, const char *text, PlAnswer *answer, GError **error)
{
  guint64 count;

  if (roll->reading == PL_READING_COUNT && roll->dice.total > 9 && strlen (text) <= 2
      && g_ascii_string_to_unsigned (text, 10, 0, roll->dice.total, &count, NULL))
    {
      *answer = (PlAnswer){ PL_ANSWER_OUTCOME, .outcome = (int) count };
      return TRUE;
    }

  *answer = (PlAnswer){ PL_ANSWER_FACES, .faces = pl_faces_parse (text, roll->sides, error) };
  if (answer->faces == NULL || (int) g_bytes_get_size (answer->faces) == roll->dice.total)
    return answer->faces != NULL;

  g_set_error (error, PL_ERROR, PL_ERROR_NOTATION,
               ngettext ("This roll has %d die, and you typed %d.",
                         "This roll has %d dice, and you typed %d.", roll->dice.total),
               roll->dice.total, (int) g_bytes_get_size (answer->faces));

  return FALSE;
}

static void
faces_entered (PlAssistant *self)
{
  const PlQuestion *question = pl_panel_get_scene (self)->question;
  g_auto (PlAnswer) answer = { 0 };
  g_autoptr (GError) error = NULL;

  if (question == NULL || question->n_options > 0)
    return;

  if (read_answer (&question->roll, gtk_editable_get_text (self->faces), &answer, &error))
    {
      pl_fight_answer (pl_panel_get_fight (self), &answer);
    }
  else
    {
      gtk_label_set_text (self->faces_error, error->message);
      gtk_widget_set_visible (GTK_WIDGET (self->faces_error), TRUE);
    }
}

void
pl_assistant_set_awaits_digit (PlAssistant *self, gboolean awaits_digit)
{
  self->awaits_digit = awaits_digit;
}

void
pl_assistant_start_typing (PlAssistant *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->faces));
}

static void
pl_assistant_class_init (PlAssistantClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PL_PANEL_CLASS (klass)->update = pl_assistant_update;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("assistant.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlAssistant, body);
  gtk_widget_class_bind_template_child (widget_class, PlAssistant, pad);
  gtk_widget_class_bind_template_child (widget_class, PlAssistant, prompt);
  gtk_widget_class_bind_template_child (widget_class, PlAssistant, typing);
  gtk_widget_class_bind_template_child (widget_class, PlAssistant, faces);
  gtk_widget_class_bind_template_child (widget_class, PlAssistant, generate);
  gtk_widget_class_bind_template_child (widget_class, PlAssistant, faces_error);
  gtk_widget_class_bind_template_child (widget_class, PlAssistant, shortcuts);
  gtk_widget_class_bind_template_child (widget_class, PlAssistant, footer);
  gtk_widget_class_bind_template_callback (widget_class, faces_entered);
  gtk_widget_class_install_action (widget_class, "assistant.fact", "(ii)", fact_activated);
}

static void
pl_assistant_init (PlAssistant *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
