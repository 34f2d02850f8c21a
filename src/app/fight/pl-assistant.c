/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-assistant.h"

#include <glib/gi18n.h>

#include "app/fight/pl-chain-view.h"
#include "app/fight/pl-control-button.h"
#include "app/fight/pl-match-view.h"
#include "app/fight/pl-order-form.h"
#include "app/fight/pl-phase-notes.h"
#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-wrap-box.h"
#include "base/pl-dice.h"
#include "base/pl-error.h"
#include "narrate/pl-words.h"

#define FEW_OPTIONS 5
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

/* Who, what unless it is an attack, and at whom. */
static void
append_order_heading (PlAssistant *self, const PlFightScene *scene, const PlOrder *order)
{
  g_autoptr (GString) heading = g_string_new (NULL);
  g_autofree char *actors = NULL;
  g_autofree char *targets = NULL;
  int stands[PL_MAX_ACTORS + PL_MAX_DECLARED];
  int n_stands = 0;

  for (int i = 0; i < order->n_declared; i++)
    if (!pl_order_has_actor (order, order->declared[i].stand))
      stands[n_stands++] = order->declared[i].stand;
  for (int i = 0; i < order->n_actors; i++)
    stands[n_stands++] = order->actors[i];

  /* Once an order is under way, its token may have gone and another taken its place. */
  if (order->token != PL_NONE && order == &scene->order)
    actors = pl_narrator_token (&scene->narrator, &scene->view.state->tokens[order->token]);
  else if (n_stands > 0)
    actors = pl_fight_scene_name_actors (scene, stands, n_stands);
  if (order->target != PL_NONE)
    targets = pl_fight_scene_name_actors (scene, &order->target, 1);
  else if (order->n_covered > 0)
    targets = pl_fight_scene_name_actors (scene, order->covered, order->n_covered);

  if (order->kind != PL_NONE && order->target == PL_NONE
      && (order->token == PL_NONE || actors == NULL))
    g_string_append_printf (heading, actors != NULL ? "%s: " : "%s",
                            pl_phrase_label (scene->rules, PL_TOPIC_ORDER, order->kind));
  if (actors != NULL)
    g_string_append (heading, actors);
  if (targets != NULL)
    g_string_append_printf (heading, " → %s", targets);

  gtk_box_append (self->body, pl_text_new (heading->str, "heading"));

  if (order->n_actors == PL_MAX_ACTORS || order->n_covered == PL_MAX_ACTORS)
    {
      g_autofree char *warning = g_strdup_printf (
          _ ("An order can name no more than %d stands. Any others are left out, and need an order of their own."),
          PL_MAX_ACTORS);

      gtk_box_append (self->body, pl_text_new (warning, "warning"));
    }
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
  g_autofree char *name = pl_fight_scene_name_stands (scene, edit.actors, edit.n_actors);
  g_autofree char *heading = g_strdup_printf (C_ ("stands", "Mark %s"), name);
  GtkWidget *rare = g_object_new (GTK_TYPE_EXPANDER, "label", _ ("More marks and orders"),
                                  "expanded", self->shows_rare, "child",
                                  buttons_new (self, EDITS | KIND (ORDER), TRUE, "small"), NULL);

  gtk_box_append (self->body, pl_line_new (heading, "caption-heading dim-label section-heading"));
  gtk_box_append (self->body, buttons_new (self, EDITS, FALSE, "small"));
  gtk_box_append (self->body, rare);
  gtk_widget_add_css_class (rare, "caption");
  pl_widget_set_label (rare, _ ("More marks and orders"));
  g_signal_connect_swapped (rare, "notify::expanded", G_CALLBACK (rare_toggled), self);
}

/* What the proposed order is waiting for, or would still take. */
static char *
describe_next_step (PlAssistant *self, const PlFightScene *scene)
{
  const PlOrder *order = &scene->order;
  g_autofree char *leeway = pl_narrator_length (&scene->narrator, scene->forecast.leeway);

  if (self->awaits_digit)
    return g_strdup (_ ("Digits now pick stands in this unit."));
  if (scene->needs_point)
    return g_strdup (_ ("Click the place on the map."));
  if (order->n_declared > 0 && order->n_actors == 0)
    return g_strdup (_ ("Pick the next stands that fire at it."));
  if (pl_fight_scene_is_covering (scene) && scene->forecast.leeway > 0)
    return g_strdup_printf (
        _ ("If its observer sees both places, move it up to %s. Then pick every stand under it."),
        leeway);
  if (pl_fight_scene_is_covering (scene))
    return g_strdup (
        order->token != PL_NONE
            ? _ ("Pick every stand under it.")
            : pl_phrase_idiom (scene->rules, N_ ("Pick every stand that it attacks.")));
  if (scene->forecast.leeway > 0)
    return g_strdup_printf (_ ("Click the map to correct it by up to %s."), leeway);
  if (scene->rules->orders[order->kind].has_waypoints)
    return g_strdup (_ ("Click the map to add a leg."));

  return NULL;
}

static void
append_proposal (PlAssistant *self, const PlFightScene *scene)
{
  g_autofree char *next_step = describe_next_step (self, scene);
  gboolean is_refused = pl_fight_scene_is_refused (scene);
  GtkWidget *buttons = buttons_new (self,
                                    KIND (GO_AS_FAR) | KIND (OVERRULE) | KIND (DECLARE)
                                        | KIND (TAKE_BACK_POINT) | KIND (CALL_OFF) | KIND (CANCEL),
                                    FALSE, is_refused ? "large" : "small");

  if (scene->rules->orders[scene->order.kind].needs_token)
    pl_phase_notes_append_news (self->body, scene);
  append_order_heading (self, scene, &scene->order);
  if (next_step != NULL)
    gtk_box_append (self->body, pl_text_new (next_step, "caption accent"));

  if (is_refused)
    {
      g_autofree char *reason = pl_narrator_cite (&scene->narrator, PL_TOPIC_REFUSAL,
                                                  scene->refusal.reason, scene->refusal.stand);

      gtk_box_append (self->body, pl_text_new (reason, "notice refusal"));
    }

  gtk_box_append (self->body, buttons);
  gtk_box_append (self->body, pl_order_form_new (pl_panel_get_fight (self)));
}

static void
append_guidance (PlAssistant *self, const PlFightScene *scene)
{
  if (scene->is_aiming)
    gtk_box_append (self->body, pl_text_new (_ ("Pick the target."), "notice"));
  else
    pl_phase_notes_append_guidance (self->body, scene);
  gtk_box_append (self->body,
                  buttons_new (self, KIND (SIDE_ORDER) | KIND (PICK_ALL), FALSE, "small"));

  if (scene->order.n_actors > 0)
    append_order_heading (self, scene, &scene->order);
  else
    gtk_box_append (self->body,
                    pl_text_new (pl_phrase_idiom (
                                     scene->rules,
                                     N_ ("A letter picks a unit, and digits after it its stands.")),
                                 "caption dim-label"));

  gtk_box_append (self->body, buttons_new (self, KIND (ORDER), FALSE, "small"));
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
          option->weapon != PL_NONE ? pl_fight_scene_name_stands (scene, &option->stand, 1) : NULL;
      g_autofree char *line =
          name != NULL ? g_strdup_printf (
              "%s · %s", name, pl_phrase_label (scene->rules, PL_TOPIC_WEAPON, option->weapon))
                       : NULL;

      if (line != NULL)
        {
          gtk_box_append (self->body, pl_odds_view_new (line, &option->odds));
        }
    }
}

static void
fill_body (PlAssistant *self, const PlFightScene *scene)
{
  const PlRecord *unfinished = pl_fight_scene_unfinished (scene);

  if (scene->is_past)
    {
      gtk_box_append (
          self->body,
          pl_text_new (_ ("This is the battle as it stood at that line of the log."), "notice"));
      return;
    }

  if (scene->is_computers || scene->awaited != PL_NONE)
    {
      g_autofree char *wait =
          scene->is_computers
              ? NULL
              : g_strdup_printf (_ ("Waiting for %s. Change the view to answer for them."),
                                 pl_narrator_side (&scene->narrator, scene->awaited));

      pl_phase_notes_append_news (self->body, scene);
      if (wait != NULL)
        gtk_box_append (self->body, pl_text_new (wait, "heading"));
      return;
    }

  if (pl_fight_scene_is_proposing (scene))
    {
      append_proposal (self, scene);
    }
  else
    {
      pl_chain_view_append (self->body, scene);
      pl_match_view_append (self->body, scene);
      pl_phase_notes_append_news (self->body, scene);

      if (scene->question == NULL)
        append_guidance (self, scene);
      else if (scene->question->n_options > 0)
        append_choice (self, scene);
      else if (unfinished != NULL && unfinished->order.kind >= PL_N_COMMON_ORDERS
               && unfinished->chain == NULL)
        append_order_heading (self, scene, &unfinished->order);
    }

  if (pl_fight_scene_has_marks (scene))
    append_edits (self, scene);

  if (!pl_fight_scene_is_proposing (scene))
    {
      pl_phase_notes_append_duties (self->body, scene);
      pl_phase_notes_append_tokens (self->body, scene);
      gtk_box_append (self->body, buttons_new (self, KIND (CALL_OFF), FALSE, "small"));

      if (pl_phrasebook_for (scene->rules)->provenance != NULL)
        gtk_box_append (self->body, pl_text_new (_ (pl_phrasebook_for (scene->rules)->provenance),
                                                 "caption dim-label section-heading"));
    }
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

static char *
describe_asking (const PlFightScene *scene, const PlQuestion *question)
{
  const PlRoll *roll = &question->roll;
  const char *side = pl_narrator_side (&scene->narrator, roll->side);
  g_autofree char *purpose = pl_narrator_purpose (&scene->narrator, roll);

  if (question->n_options > 0)
    /* Translators: a side, and the question that it is asked. */
    return g_strdup_printf (C_ ("question", "%s: %s"), side, purpose);
  if (roll->stand == PL_NONE)
    return g_strdup_printf (_ ("%s rolls"), side);

  return g_strdup_printf (pl_view_stand (&scene->view, roll->stand)->side == roll->side
                              ? _ ("%s rolls for %s")
                              : _ ("%s rolls against %s"),
                          side, pl_narrator_subject (&scene->narrator, roll));
}

static void
fill_pad (PlAssistant *self, const PlFightScene *scene)
{
  const PlQuestion *question = scene->is_past || scene->is_computers ? NULL : scene->question;
  g_autofree char *heading = NULL;
  GtkWidget *label;

  gtk_widget_set_visible (self->pad, question != NULL);
  gtk_widget_set_visible (self->typing, question != NULL && question->n_options == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->faces_error), FALSE);
  gtk_editable_set_text (self->faces, "");

  if (question == NULL)
    return;

  gtk_entry_set_placeholder_text (GTK_ENTRY (self->faces), pl_roll_is_pool (&question->roll)
                                                               ? _ ("Type the passes: 8 5 4 (T)")
                                                               : _ ("Or type the faces (T)"));
  heading = describe_asking (scene, question);
  label = pl_text_new (heading, "caption-heading accent");
  gtk_label_set_max_width_chars (GTK_LABEL (label), 1); /* or the panel would widen to fit it */
  gtk_box_append (self->prompt, label);

  if (question->n_options > 0)
    gtk_box_append (self->prompt,
                    buttons_new (self, KIND (CHOOSE) | KIND (GENERATE), FALSE,
                                 question->n_options > FEW_OPTIONS ? "small" : "large"));
  else
    fill_roll (self, scene);
}

/* One main button: whatever leads on from here. */
static void
fill_footer (PlAssistant *self, const PlFightScene *scene)
{
  PlControlKind kind = scene->is_past ? PL_CONTROL_CANCEL
                       : pl_fight_scene_is_proposing (scene) && !pl_fight_scene_is_refused (scene)
                           ? PL_CONTROL_CONFIRM
                           : PL_CONTROL_END_PHASE;

  gtk_box_append (self->footer, buttons_new (self, KIND (SKIP_REPLY), FALSE, "aside"));

  for (guint i = 0; i < self->controls->len; i++)
    if (g_array_index (self->controls, PlControl, i).kind == kind)
      {
        GtkWidget *button = pl_control_button_new (&g_array_index (self->controls, PlControl, i));

        gtk_widget_add_css_class (button, "suggested-action");
        gtk_widget_add_css_class (button, "onward");
        gtk_box_append (self->footer, button);
      }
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

/* Whether @text is too short to be the faces, and so can only be the outcome. For a count that
 * takes a big handful, since a slip of the finger is likelier. */
static gboolean
is_outcome (const PlRoll *roll, const char *text)
{
  if (pl_roll_is_pool (roll))
    return g_str_equal (text, "0");

  if (roll->reading == PL_READING_SUM)
    return roll->sides > 9 ? roll->dice.total > 1 : (int) strlen (text) < roll->dice.total;

  return roll->reading == PL_READING_COUNT && roll->dice.total > 9 && strlen (text) <= 2;
}
static gboolean
read_answer (const PlRoll *roll, const char *text, PlAnswer *answer, GError **error)
{
  guint64 count;

  if (is_outcome (roll, text)
      && g_ascii_string_to_unsigned (text, 10, pl_roll_least_outcome (roll),
                                     pl_roll_greatest_outcome (roll), &count, NULL))
    {
      *answer = (PlAnswer){ PL_ANSWER_OUTCOME, .outcome = (int) count };
      return TRUE;
    }

  *answer = (PlAnswer){ PL_ANSWER_FACES, .faces = pl_faces_parse (text, roll->sides, error) };
  if (answer->faces == NULL || pl_question_accepts (&(PlQuestion){ *roll }, answer))
    return answer->faces != NULL;

  if (pl_roll_is_pool (roll) && (int) g_bytes_get_size (answer->faces) < roll->dice.total)
    {
      g_set_error (error, PL_ERROR, PL_ERROR_NOTATION,
                   ngettext ("Type its %d face, or 0 if it is under %d.",
                             "Type all %d faces, or only those of %d or more.", roll->dice.total),
                   roll->dice.total, roll->needs.total);
      return FALSE;
    }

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
