/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-unit-board.h"

#include <glib/gi18n.h>

#include "app/fight/pl-control-button.h"
#include "app/fight/pl-keys.h"
#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-player-filter.h"
#include "app/widgets/pl-wrap-box.h"
#include "narrate/pl-words.h"

#define SIDEBAR_WIDTH 216
#define ROWS_IN_VIEW 6 /* of cards, on a laptop */
#define HALF_CARD_STANDS 4

typedef struct
{
  GtkWidget *button;
  GtkWidget *symbol;
  GtkWidget *card; /* these two are its unit's, if it is the first stand of one */
  GtkLabel *strength;
  gboolean is_narrow; /* its card has no room to name the types */
} Tile;

struct _PlUnitBoard
{
  PlPanel parent_instance;

  GtkScrolledWindow *scroller;
  GtkBox *sides;
  PlPlayerFilter *filter;

  GtkBox *columns[PL_N_SIDES];
  GArray *tiles;
  GtkLabel *last_seen;
  int viewer;
  int followed; /* the stand that was last scrolled into view */
};

G_DEFINE_FINAL_TYPE (PlUnitBoard, pl_unit_board, PL_TYPE_PANEL)

static gboolean
is_extending (GtkWidget *widget)
{
  GdkDevice *keyboard =
      gdk_seat_get_keyboard (gdk_display_get_default_seat (gtk_widget_get_display (widget)));

  return keyboard != NULL
         && (gdk_device_get_modifier_state (keyboard) & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) != 0;
}

static void
stand_activated (GtkWidget *widget, const char *action, GVariant *stand)
{
  if (is_extending (widget))
    pl_fight_toggle (pl_panel_get_fight (widget), g_variant_get_int32 (stand));
  else
    pl_fight_pick (pl_panel_get_fight (widget), g_variant_get_int32 (stand));
}

static void
unit_activated (GtkWidget *widget, const char *action, GVariant *first)
{
  pl_fight_pick_unit (pl_panel_get_fight (widget), g_variant_get_int32 (first));
}

static GtkWidget *
button_new (GtkWidget *content, const char *action, int stand, const char *style, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "focus-on-click", FALSE,
                                    "has-frame", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", stand);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_add_css_class (button, style);
  pl_widget_set_label (button, name);

  return button;
}

/* On its unit's card, "1a Gunner" is "Gunner". */
static const char *
shorten_name (const PlFightScene *scene, const char *name)
{
  gsize length = strcspn (name, " ");

  return scene->rules->has_figures && length <= 3 && name[length] == ' '
                 && !g_ascii_isdigit (name[length + 1])
             ? name + length + 1
             : name;
}

/* A finger has no Ctrl key. */
static void
tile_held (GtkGesture *gesture, double x, double y, gpointer stand)
{
  GtkWidget *button = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture));

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  pl_fight_toggle (pl_panel_get_fight (gtk_widget_get_ancestor (button, PL_TYPE_UNIT_BOARD)),
                   GPOINTER_TO_INT (stand));
}

static Tile
tile_make (const PlFightScene *scene, int stand)
{
  gboolean is_compact = pl_view_is_on_map (&scene->view);
  const char *name = pl_narrator_stand (&scene->narrator, stand);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  Tile tile = { button_new (content, "board.stand", stand, "tile", name),
                pl_symbol_new (is_compact ? 24 : 27) };
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", shorten_name (scene, name),
                                     "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                     scene->rules->has_figures && !is_compact ? 10 : 6, NULL);

  GtkEventController *hold = GTK_EVENT_CONTROLLER (gtk_gesture_long_press_new ());

  gtk_event_controller_set_propagation_phase (hold, GTK_PHASE_CAPTURE);
  g_signal_connect (hold, "pressed", G_CALLBACK (tile_held), GINT_TO_POINTER (stand));
  gtk_widget_add_controller (tile.button, hold);

  gtk_box_append (GTK_BOX (content), tile.symbol);
  gtk_box_append (GTK_BOX (content), caption);

  return tile;
}

static gboolean
is_seen (const PlFightScene *scene, int stand)
{
  return !pl_stand_is_unseen (pl_view_stand (&scene->view, stand));
}

/* The first stand from @stand on that the viewer knows of, or one past the last. */
static int
find_seen (const PlFightScene *scene, int stand)
{
  while (stand < scene->view.state->n_stands && !is_seen (scene, stand))
    stand++;

  return stand;
}

static int
find_next_card (const PlFightScene *scene, int first)
{
  return find_seen (scene, pl_state_unit_end (scene->view.state, first));
}

static GtkWidget *
unit_card_new (PlUnitBoard *self, const PlFightScene *scene, int first, char letter)
{
  const char *name = pl_narrator_unit (&scene->narrator, first);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *strength = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 1.0, NULL);
  GtkBox *tiles = pl_wrap_box_new (1);

  if (letter != '\0')
    gtk_box_append (GTK_BOX (heading), pl_key_cap_new ((const char[]){ letter, '\0' }));
  gtk_box_append (GTK_BOX (heading), pl_line_new (name, NULL));
  gtk_box_append (GTK_BOX (heading), strength);
  gtk_widget_set_css_classes (strength,
                              (const char *[]){ "caption", "dim-label", "numeric", NULL });

  for (int i = first; i < pl_state_unit_end (scene->view.state, first);
       i = find_seen (scene, i + 1))
    {
      Tile tile = tile_make (scene, i);

      tile.card = i == first ? card : NULL;
      tile.strength = i == first ? GTK_LABEL (strength) : NULL;
      gtk_box_append (tiles, tile.button);
      g_array_index (self->tiles, Tile, i) = tile;
    }

  gtk_box_append (GTK_BOX (card), button_new (heading, "board.unit", first, "unit-heading", name));
  gtk_box_append (GTK_BOX (card), GTK_WIDGET (tiles));
  gtk_widget_set_hexpand (card, FALSE);
  gtk_widget_add_css_class (card, "card");

  return card;
}

static gboolean
is_crowded (const PlState *state, int side)
{
  int n_units = 0;

  for (int first = 0; first < state->n_stands; first = pl_state_unit_end (state, first))
    n_units += state->stands[first].side == side;

  return n_units > ROWS_IN_VIEW;
}

static gboolean
fits_half_card (const PlState *state, int side, int first)
{
  return first < state->n_stands && state->stands[first].side == side
         && pl_state_unit_end (state, first) - first <= HALF_CARD_STANDS;
}

/* Two small units share a row, where that saves scrolling. */
static void
add_cards (PlUnitBoard *self, const PlFightScene *scene, const char *letters)
{
  const PlState *state = scene->view.state;
  gboolean is_sidebar = pl_view_is_on_map (&scene->view);

  for (int first = find_seen (scene, 0); first < state->n_stands;)
    {
      int side = state->stands[first].side;
      gboolean is_pair = !is_sidebar && is_crowded (state, side)
                         && fits_half_card (state, side, first)
                         && fits_half_card (state, side, find_next_card (scene, first));
      GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

      for (int i = 0; i < (is_pair ? 2 : 1); i++, first = find_next_card (scene, first))
        {
          gtk_box_append (row, unit_card_new (self, scene, first, letters[first]));
          g_array_index (self->tiles, Tile, first).is_narrow = is_sidebar || is_pair;
        }

      gtk_box_append (self->columns[side], GTK_WIDGET (row));
    }
}

static void
pl_unit_board_begin (PlPanel *panel, const PlFightScene *scene)
{
  PlUnitBoard *self = PL_UNIT_BOARD (panel);
  const PlState *state = scene->view.state;
  gboolean is_sidebar = pl_view_is_on_map (&scene->view);
  g_autofree char *letters = g_new0 (char, state->n_stands + 1);
  GtkBox **columns = self->columns;

  pl_keys_assign_letters (scene, letters);
  pl_container_clear (self->sides);
  g_array_set_size (self->tiles, 0);
  g_array_set_size (self->tiles, state->n_stands);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->sides), is_sidebar
                                                                    ? GTK_ORIENTATION_VERTICAL
                                                                    : GTK_ORIENTATION_HORIZONTAL);
  gtk_box_set_homogeneous (self->sides, !is_sidebar);
  gtk_widget_set_hexpand (GTK_WIDGET (self), !is_sidebar);
  gtk_widget_set_size_request (GTK_WIDGET (self), SIDEBAR_WIDTH, -1);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      columns[side] = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
      gtk_box_append (columns[side],
                      pl_line_new (pl_narrator_side (&scene->narrator, side), "heading"));
      gtk_box_append (self->sides, GTK_WIDGET (columns[side]));
    }

  add_cards (self, scene, letters);
  self->last_seen = GTK_LABEL (pl_text_new ("", "caption dim-label"));
  gtk_box_append (columns[scene->viewer == 1 ? 0 : 1], GTK_WIDGET (self->last_seen));
}

static char *
describe_stand (const PlFightScene *scene, const PlStandState *stand)
{
  GString *text = g_string_new (pl_view_type (&scene->view, stand)->name);

  g_string_append_printf (text, " · %s",
                          pl_stand_is_in_play (stand)
                              ? pl_words_quality (scene->rules, stand->quality)
                              : pl_words_status (scene->rules, stand->status));

  if (pl_stand_is_in_play (stand) && stand->post != PL_POST_TABLE)
    {
      g_autofree char *post = pl_narrator_post (&scene->narrator, stand);

      g_string_append_printf (text, " · %s", post);
    }

  for (int marker = 0; pl_stand_is_in_play (stand) && marker < scene->rules->n_shown_markers;
       marker++)
    if (stand->markers[marker] != 0)
      g_string_append_printf (text, " · %s",
                              pl_phrase_label (scene->rules, PL_TOPIC_MARKER, marker));

  return g_string_free (text, FALSE);
}

/* The dice of its first fit man, and where it was last said to be. */
static void
describe_figures (GString *text, const PlFightScene *scene, int first)
{
  int lead = pl_fight_scene_find_lead (scene, first);
  const PlStandState *stand = pl_view_stand (&scene->view, lead);
  int position = scene->rules->recall_position (&scene->view, lead);

  if (stand->unit != pl_view_stand (&scene->view, first)->unit)
    {
      /* Translators: the team that a figure is attached to. */
      g_string_append_printf (text, _ ("with %s"), pl_narrator_actor (&scene->narrator, lead));
      g_string_append (text, " · ");
    }
  else
    g_string_append_printf (
        text, "%s%s%s/%s · ",
        position != PL_NONE ? pl_phrase_label (scene->rules, PL_TOPIC_FACT, position) : "",
        position != PL_NONE ? " · " : "", pl_words_quality (scene->rules, stand->quality),
        pl_words_quality (scene->rules, stand->assignment.attributes.morale));
}

static void
update_strength (const Tile *tile, const PlFightScene *scene, int first)
{
  const PlState *state = scene->view.state;
  int end = pl_state_unit_end (state, first);
  const char *player = pl_stand_state_unit (&state->stands[first], scene->campaign->roster)->player;
  g_autoptr (GString) text = g_string_new (NULL);
  int left = 0;
  int known = 0;

  for (int i = first; i < end; i = find_seen (scene, i + 1), known++)
    {
      g_auto (GStrv) name =
          g_strsplit (pl_view_type (&scene->view, &state->stands[i])->name, " (", 2);
      g_autofree char *type = g_strconcat (name[0] != NULL ? name[0] : "", " · ", NULL);

      left += pl_stand_is_in_play (&state->stands[i])
              && !(scene->rules->has_figures && scene->rules->is_doomed (&state->stands[i]));

      if (!tile->is_narrow && !scene->rules->has_figures && strstr (text->str, type) == NULL)
        g_string_append (text, type);
    }

  if (scene->rules->has_figures && !tile->is_narrow)
    describe_figures (text, scene, first);

  if (player != NULL && !tile->is_narrow)
    g_string_append_printf (text, "%s · ", player);
  g_string_append_printf (text, "%d/%d", left, known);
  gtk_label_set_text (tile->strength, text->str);
  gtk_label_set_ellipsize (tile->strength,
                           tile->is_narrow ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_START);
}

static void
follow (PlUnitBoard *self, int stand)
{
  graphene_rect_t bounds;

  if (stand != PL_NONE && stand != self->followed
      && g_array_index (self->tiles, Tile, stand).button != NULL
      && gtk_widget_compute_bounds (g_array_index (self->tiles, Tile, stand).button,
                                    GTK_WIDGET (self->sides), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y - 24, bounds.origin.y + bounds.size.height + 24);

  self->followed = stand;
}

static gboolean
is_declared (const PlOrder *order, int stand)
{
  for (int i = 0; i < order->n_declared; i++)
    if (order->declared[i].stand == stand)
      return TRUE;

  return FALSE;
}

/* A player sees their own units, all of the enemy's, and any that is picked or under fire. */
static void
filter_cards (PlUnitBoard *self, const PlFightScene *scene, int target)
{
  const PlState *state = scene->view.state;
  const char *player = pl_player_filter_get (self->filter);

  for (int first = find_seen (scene, 0); first < state->n_stands;
       first = find_next_card (scene, first))
    {
      const PlUnit *unit = pl_stand_state_unit (&state->stands[first], scene->campaign->roster);
      GtkWidget *card = g_array_index (self->tiles, Tile, first).card;
      GtkWidget *row = gtk_widget_get_parent (card);
      gboolean is_shown =
          player == NULL || g_strcmp0 (unit->player, player) == 0
          || !g_ptr_array_find_with_equal_func (unit->side->players, player, g_str_equal, NULL);

      for (int i = first; i < pl_state_unit_end (state, first); i++)
        is_shown |= i == target || pl_order_has_actor (&scene->order, i);
      gtk_widget_set_visible (card, is_shown);
      gtk_widget_set_visible (
          row, is_shown || gtk_widget_get_visible (gtk_widget_get_first_child (row)));
    }
}

/* A stand that the viewer does not know of has no tile at all, not even a hidden one. */
static gboolean
has_other_stands (PlUnitBoard *self, const PlFightScene *scene)
{
  for (int i = 0; i < scene->view.state->n_stands; i++)
    if (is_seen (scene, i) != (g_array_index (self->tiles, Tile, i).button != NULL))
      return TRUE;

  return FALSE;
}

static void
update_last_seen (PlUnitBoard *self, const PlFightScene *scene)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; scene->intelligence != NULL && i < scene->view.state->n_stands; i++)
    if (pl_intelligence_has_lost (scene->intelligence, i))
      {
        const PlLastSeen *last = &scene->intelligence->sightings[i];
        g_autofree char *square = pl_words_square (last->stand.at);

        g_string_append (text, text->len > 0 ? "\n" : "");
        /* Translators: a stand, and a square of the map. */
        g_string_append_printf (
            text, _ ("%s was last seen in %s, on turn %d"),
            pl_roster_find_stand (scene->campaign->roster, last->stand.id)->name, square,
            last->turn);
      }

  pl_label_set_text (self->last_seen, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->last_seen), text->len > 0);
}

static void
pl_unit_board_update (PlPanel *panel, const PlFightScene *scene)
{
  PlUnitBoard *self = PL_UNIT_BOARD (panel);
  int target = scene->question != NULL && scene->order.target == PL_NONE
                   ? scene->question->roll.stand
                   : scene->order.target;
  gboolean is_personal =
      scene->question != NULL
      && pl_phrase (scene->rules, PL_TOPIC_ROLL, scene->question->roll.purpose)->is_personal;
  int target_lead =
      target != PL_NONE && !is_personal ? pl_fight_scene_find_lead (scene, target) : PL_NONE;

  if (has_other_stands (self, scene) || scene->viewer != self->viewer)
    pl_unit_board_begin (panel, scene);
  self->viewer = scene->viewer;

  for (int i = find_seen (scene, 0); i < scene->view.state->n_stands; i = find_seen (scene, i + 1))
    {
      const Tile *tile = &g_array_index (self->tiles, Tile, i);
      const PlStandState *stand = pl_view_stand (&scene->view, i);
      PlCounter counter = pl_counter_for_battle (scene->campaign, scene->battle->setting.scenario,
                                                 scene->view.state, stand);
      g_autofree char *description = describe_stand (scene, stand);

      if (pl_stand_is_carried (stand) && counter.figure < PL_FIGURE_CREW)
        /* Translators: the badge, of one or two characters, of a stand that is being carried. */
        pl_counter_add_badge (&counter, _ ("IN"));
      else if (pl_stand_is_in_play (stand) && stand->post == PL_POST_OFF_BOARD)
        /* Translators: the badge, of one or two characters, of a stand that is off the table. */
        pl_counter_add_badge (&counter, _ ("OB"));
      pl_symbol_set (tile->symbol, &counter);
      gtk_widget_set_tooltip_text (tile->button, description);
      gtk_accessible_update_property (GTK_ACCESSIBLE (tile->button),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
      pl_widget_set_style (tile->button, "picked", pl_order_has_actor (&scene->order, i));
      pl_widget_set_style (tile->button, "declared", is_declared (&scene->order, i));
      pl_widget_set_style (
          tile->button, "target",
          i == target
              || (pl_stand_is_in_play (stand) && pl_fight_scene_find_lead (scene, i) == target_lead)
              || pl_order_covers (&scene->order, i));
      pl_widget_set_style (tile->button, "ready",
                           !scene->is_past && pl_fight_scene_is_ready (scene, i));
      pl_widget_set_style (tile->button, "awaited",
                           pl_stand_is_in_play (stand) && stand->post == PL_POST_RESERVE);

      if (tile->strength != NULL)
        update_strength (tile, scene, i);
    }

  update_last_seen (self, scene);
  pl_player_filter_show (self->filter, scene->campaign->roster);
  filter_cards (self, scene, target);

  /* Beside the map there is room for about one side, so the one whose turn it is comes first. */
  if (pl_view_is_on_map (&scene->view))
    gtk_box_reorder_child_after (
        self->sides,
        GTK_WIDGET (self->columns[pl_fight_scene_commands (scene, scene->present->now.side)
                                          || scene->viewer == PL_PUBLIC
                                      ? scene->present->now.side
                                      : scene->viewer]),
        NULL);

  follow (self, target == PL_NONE && scene->order.n_actors > 0 ? scene->order.actors[0] : target);
}

static void
filter_changed (PlUnitBoard *self)
{
  pl_unit_board_update (PL_PANEL (self), pl_fight_get_scene (pl_panel_get_fight (self)));
}

static void
pl_unit_board_finalize (GObject *object)
{
  g_array_unref (PL_UNIT_BOARD (object)->tiles);

  G_OBJECT_CLASS (pl_unit_board_parent_class)->finalize (object);
}

static void
pl_unit_board_class_init (PlUnitBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_unit_board_finalize;
  PL_PANEL_CLASS (klass)->begin = pl_unit_board_begin;
  PL_PANEL_CLASS (klass)->update = pl_unit_board_update;

  g_type_ensure (PL_TYPE_PLAYER_FILTER);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("unit-board.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlUnitBoard, scroller);
  gtk_widget_class_bind_template_child (widget_class, PlUnitBoard, sides);
  gtk_widget_class_bind_template_child (widget_class, PlUnitBoard, filter);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed);
  gtk_widget_class_install_action (widget_class, "board.stand", "i", stand_activated);
  gtk_widget_class_install_action (widget_class, "board.unit", "i", unit_activated);
}

static void
pl_unit_board_init (PlUnitBoard *self)
{
  self->tiles = g_array_new (FALSE, TRUE, sizeof (Tile));
  gtk_widget_init_template (GTK_WIDGET (self));
}
