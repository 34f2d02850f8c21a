/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/campaign/pl-replay-page.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/pl-side-window.h"
#include "app/widgets/pl-map-view.h"
#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-wrap-box.h"
#include "draw/pl-counter.h"
#include "draw/pl-ink.h"
#include "draw/pl-marks.h"
#include "draw/pl-overlay.h"
#include "draw/pl-traces.h"
#include "narrate/pl-narrator.h"
#include "narrate/pl-words.h"
#include "rules/pl-score.h"
#include "survey/pl-route.h"

#define STEP_MILLISECONDS 600
#define MOST_MARKS 20

struct _PlReplayPage
{
  AdwBin parent_instance;

  GtkStack *views;
  PlMapView *map;
  GtkBox *board;
  GtkLabel *moment;
  GtkLabel *score;
  GtkBox *lines;
  GtkToggleButton *play;
  GtkScale *scale;
  GtkAdjustment *position; /* how many orders are shown as given */

  PlCampaign *campaign;
  PlBattle *battle;
  PlState *state;
  guint n_records;
  GPtrArray *symbols; /* on the board, for each stand */
  guint timer;
};

G_DEFINE_FINAL_TYPE (PlReplayPage, pl_replay_page, ADW_TYPE_BIN)

static const PlRecord *
get_record (PlReplayPage *self)
{
  return pl_battle_record (self->battle, self->n_records - 1);
}

/* With an arrow for each move and attack of the order in hand. */
static void
paint (cairo_t *cr, const PlViewport *viewport, gpointer data)
{
  PlReplayPage *self = data;
  g_autoptr (PlState) state = pl_battle_replay (self->battle, self->n_records - 1, 0);

  for (guint i = 0; i < get_record (self)->events->len; i++)
    {
      const PlEvent *event = pl_record_event (get_record (self), i);

      if (event->kind == PL_EVENT_ATTACKED)
        pl_overlay_draw_arrow (cr, viewport, state->stands[event->stand].at,
                               state->stands[event->attacked.target].at, PL_INK_RED, TRUE);
      else if (event->kind == PL_EVENT_MOVED && pl_stand_is_on_table (&state->stands[event->stand]))
        pl_marks_draw_path (cr, viewport,
                            &(PlPath){ 2, { state->stands[event->stand].at, event->moved.to } },
                            PL_INK_BLACK, FALSE);
      pl_event_apply (event, state);
    }

  pl_overlay_draw_battle (cr, viewport, self->campaign, self->battle->setting.scenario,
                          self->state);
}

static void
show_lines (PlReplayPage *self, const PlNarrator *narrator)
{
  pl_container_clear (self->lines);
  for (guint i = 0; i < get_record (self)->events->len; i++)
    {
      const PlEvent *event = pl_record_event (get_record (self), i);
      g_autofree char *line = pl_narrator_event (narrator, get_record (self), event);

      if (line != NULL)
        gtk_box_append (self->lines, pl_text_new (line, event->kind == PL_EVENT_ROLLED
                                                                || event->kind == PL_EVENT_PHASE
                                                            ? "dim-label"
                                                            : NULL));
    }
}

static void
moved (PlReplayPage *self)
{
  PlNarrator narrator = pl_narrator_make (self->campaign, self->battle);
  g_autoptr (GString) score = g_string_new (NULL);
  g_autofree char *moment = NULL;
  PlOutcome outcome;

  self->n_records = (guint) lround (gtk_adjustment_get_value (self->position));
  g_clear_pointer (&self->state, pl_state_unref);
  self->state = pl_battle_replay (self->battle, self->n_records, 0);

  outcome = pl_score_outcome (narrator.rules, &(PlView){ &self->battle->setting, self->state });
  for (int side = 0; side < PL_N_SIDES; side++)
    {
      g_autofree char *points = pl_words_half_points (outcome.half_points[side]);

      g_string_append_printf (score, "%s%s: %s", side > 0 ? "\n" : "",
                              pl_narrator_side (&narrator, side), points);
    }
  moment = pl_state_is_over (self->state) ? g_strdup (_ ("The battle is over"))
           : self->state->mode == PL_MODE_RESULT_ONLY
               ? g_strdup (_ ("Entered as a result only"))
               : pl_narrator_moment (&narrator, self->state->now);
  gtk_label_set_text (self->moment, moment);
  gtk_label_set_text (self->score, score->str);
  show_lines (self, &narrator);

  gtk_stack_set_visible_child_name (self->views,
                                    self->state->mode == PL_MODE_MAP ? "map" : "board");
  pl_map_view_repaint (self->map);
  for (int i = 0; self->state->mode != PL_MODE_MAP && i < self->state->n_stands; i++)
    {
      PlCounter counter = pl_counter_for_battle (self->campaign, self->battle->setting.scenario,
                                                 self->state, &self->state->stands[i]);

      pl_symbol_set (g_ptr_array_index (self->symbols, i), &counter);
    }
}

static void
step_activated (GtkWidget *widget, const char *action, GVariant *steps)
{
  PlReplayPage *self = PL_REPLAY_PAGE (widget);

  gtk_adjustment_set_value (self->position, (double) self->n_records + g_variant_get_int32 (steps));
}

/* On the map it passes over the orders that leave nothing to see. */
static gboolean
tick (gpointer data)
{
  PlReplayPage *self = data;
  guint next = self->n_records;

  while (
      self->state->mode == PL_MODE_MAP && next + 1 < self->battle->records->len
      && !pl_traces_exist (pl_rule_set_of (self->campaign), pl_battle_record (self->battle, next)))
    next++;

  gtk_adjustment_set_value (self->position, next + 1);
  if (self->n_records == self->battle->records->len)
    gtk_toggle_button_set_active (self->play, FALSE);

  return G_SOURCE_CONTINUE;
}

static void
play_toggled (PlReplayPage *self)
{
  gboolean is_playing = gtk_toggle_button_get_active (self->play);

  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_button_set_icon_name (GTK_BUTTON (self->play), is_playing ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
  if (is_playing && self->n_records == self->battle->records->len)
    gtk_adjustment_set_value (self->position, 1);
  if (is_playing)
    self->timer = g_timeout_add (STEP_MILLISECONDS, tick, self);
}

static void
build_board (PlReplayPage *self)
{
  PlNarrator narrator = pl_narrator_make (self->campaign, self->battle);
  const PlState *state = self->battle->opening;
  GtkBox *sides[PL_N_SIDES];
  GtkBox *tiles = NULL;

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      sides[side] = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
      gtk_box_append (sides[side], pl_line_new (pl_narrator_side (&narrator, side), "heading"));
      gtk_box_append (self->board, GTK_WIDGET (sides[side]));
    }

  for (int i = 0; i < state->n_stands; i++)
    {
      GtkBox *tile = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
      GtkWidget *name = pl_line_new (pl_narrator_stand (&narrator, i), "caption");

      if (i == pl_state_unit_start (state, i))
        {
          tiles = pl_wrap_box_new (1);
          gtk_box_append (sides[state->stands[i].side],
                          pl_line_new (pl_narrator_unit (&narrator, i), "caption dim-label"));
          gtk_box_append (sides[state->stands[i].side], GTK_WIDGET (tiles));
        }

      g_object_set (name, "xalign", 0.5, "max-width-chars", 6, NULL);
      g_ptr_array_add (self->symbols, pl_symbol_new (24));
      gtk_box_append (tile, g_ptr_array_index (self->symbols, i));
      gtk_box_append (tile, name);
      gtk_box_append (tiles, GTK_WIDGET (tile));
    }
}

static void
mark_turns (PlReplayPage *self)
{
  int every = 1 + self->battle->state->now.turn / MOST_MARKS;
  int turn = 0;

  for (guint i = 0; i < self->battle->records->len; i++)
    for (guint j = 0; j < pl_battle_record (self->battle, i)->events->len; j++)
      {
        const PlEvent *event = pl_record_event (pl_battle_record (self->battle, i), j);
        g_autofree char *label = NULL;

        if (event->kind != PL_EVENT_PHASE || event->phase.turn < turn + every)
          continue;
        turn = event->phase.turn;
        label = g_strdup_printf ("%d", turn);
        gtk_scale_add_mark (self->scale, i + 1, GTK_POS_BOTTOM, label);
      }
}

static void
pl_replay_page_unmap (GtkWidget *widget)
{
  gtk_toggle_button_set_active (PL_REPLAY_PAGE (widget)->play, FALSE);

  GTK_WIDGET_CLASS (pl_replay_page_parent_class)->unmap (widget);
}

static void
pl_replay_page_finalize (GObject *object)
{
  PlReplayPage *self = PL_REPLAY_PAGE (object);

  g_ptr_array_unref (self->symbols);
  pl_state_unref (self->state);
  pl_battle_unref (self->battle);
  pl_campaign_unref (self->campaign);

  G_OBJECT_CLASS (pl_replay_page_parent_class)->finalize (object);
}

static void
pl_replay_page_class_init (PlReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_replay_page_finalize;
  widget_class->unmap = pl_replay_page_unmap;

  g_type_ensure (PL_TYPE_MAP_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("replay-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlReplayPage, views);
  gtk_widget_class_bind_template_child (widget_class, PlReplayPage, map);
  gtk_widget_class_bind_template_child (widget_class, PlReplayPage, board);
  gtk_widget_class_bind_template_child (widget_class, PlReplayPage, moment);
  gtk_widget_class_bind_template_child (widget_class, PlReplayPage, score);
  gtk_widget_class_bind_template_child (widget_class, PlReplayPage, lines);
  gtk_widget_class_bind_template_child (widget_class, PlReplayPage, play);
  gtk_widget_class_bind_template_child (widget_class, PlReplayPage, scale);
  gtk_widget_class_bind_template_child (widget_class, PlReplayPage, position);
  gtk_widget_class_bind_template_callback (widget_class, moved);
  gtk_widget_class_bind_template_callback (widget_class, play_toggled);
  gtk_widget_class_install_action (widget_class, "replay.step", "i", step_activated);
}

static void
pl_replay_page_init (PlReplayPage *self)
{
  self->symbols = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pl_replay_page_present (GtkWidget *widget, const PlCampaign *campaign, const PlBattle *battle)
{
  PlReplayPage *self = g_object_new (PL_TYPE_REPLAY_PAGE, NULL);
  g_autofree char *title = NULL;

  self->campaign = g_atomic_rc_box_acquire ((PlCampaign *) campaign);
  self->battle = g_atomic_rc_box_acquire ((PlBattle *) battle);
  title = g_strdup_printf (_ ("Replay of “%s”"), self->battle->setting.scenario->title);

  build_board (self);
  pl_map_view_set_painter (self->map, paint, self);
  pl_map_view_show (self->map, self->battle->setting.scenario, self->campaign->tables);
  gtk_adjustment_set_upper (self->position, self->battle->records->len);
  mark_turns (self);
  moved (self);

  pl_side_window_show (widget, pl_page_find_model (widget), title, GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->scale));
}
