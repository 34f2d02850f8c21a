/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pictures are compared with each other and never with a file, so fonts do not matter. */

#include <pango/pangocairo.h>

#include "draw/pl-map-sheet.h"
#include "draw/pl-marks.h"
#include "draw/pl-odds-chart.h"
#include "draw/pl-overlay.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/fft2/pl-terms.h"
#include "store/pl-bundle.h"

#define WIDTH 720
#define HEIGHT 480

static const PlViewport viewport = { 10 };

typedef struct
{
  PlCampaign *campaign;
  PlScenario *scenario;
  PlState *state;
  cairo_t *cr;
} Easel;

static void
set_up (Easel *self, gconstpointer data)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);

  self->campaign = pl_bundle_load_example ("crossing", NULL);
  self->scenario = g_ptr_array_index (self->campaign->scenarios, 0);
  self->state = pl_engagement_muster (self->campaign, self->scenario, PL_MODE_MAP);
  self->cr = cairo_create (surface);
  cairo_surface_destroy (surface);
}

static void
tear_down (Easel *self, gconstpointer data)
{
  g_assert_cmpint (cairo_status (self->cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (self->cr);
  pl_state_unref (self->state);
  pl_campaign_unref (self->campaign);
}

static const guint32 *
pixels (const Easel *self)
{
  cairo_surface_flush (cairo_get_target (self->cr));

  return (gconstpointer) cairo_image_surface_get_data (cairo_get_target (self->cr));
}

static gboolean
is_inked (const Easel *self, int x, int y)
{
  return pixels (self)[y * WIDTH + x] != 0;
}

/* A hash of what has been drawn, which is then rubbed out. A blank sheet gives 0. */
static guint64
take_picture (Easel *self)
{
  const guint32 *all = pixels (self);
  guint64 hash = 0;

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    hash = hash * 1000003 + all[i];

  cairo_set_operator (self->cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (self->cr);
  cairo_set_operator (self->cr, CAIRO_OPERATOR_OVER);

  return hash;
}

static guint64
picture_of_stands (Easel *self)
{
  pl_overlay_draw_stands (self->cr, &viewport, self->campaign, self->scenario, self->state);

  return take_picture (self);
}

static guint64
picture_of_token (Easel *self, PlToken token)
{
  self->state->tokens[0] = token;
  pl_marks_draw_tokens (self->cr, &viewport, self->campaign, self->scenario, self->state);

  return take_picture (self);
}

static PlStandState *
stand_named (Easel *self, const char *name)
{
  for (int i = 0; i < self->state->n_stands; i++)
    if (g_str_equal (pl_roster_find_stand (self->campaign->roster, self->state->stands[i].id)->name,
                     name))
      return &self->state->stands[i];

  g_assert_not_reached ();
}

static void
test_enemies_of_one_colour_are_told_apart (Easel *self, gconstpointer data)
{
  PlSide *first =
      (PlSide *) pl_roster_find_side (self->campaign->roster, self->scenario->forces[0].side);
  PlSide *second =
      (PlSide *) pl_roster_find_side (self->campaign->roster, self->scenario->forces[1].side);
  const PlColour cases[][2 * PL_N_SIDES] = {
    /* The sides' own colours, and then those that they fight in. */
    { PL_COLOUR_BLUE, PL_COLOUR_RED, PL_COLOUR_BLUE, PL_COLOUR_RED },
    { PL_COLOUR_RED, PL_COLOUR_BLUE, PL_COLOUR_RED, PL_COLOUR_BLUE },
    { PL_COLOUR_BLUE, PL_COLOUR_BLUE, PL_COLOUR_BLUE, PL_COLOUR_RED },
    { PL_COLOUR_RED, PL_COLOUR_RED, PL_COLOUR_RED, PL_COLOUR_BLUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      first->colour = cases[i][0];
      second->colour = cases[i][1];
      for (int j = 0; j < self->state->n_stands; j++)
        {
          const PlStandState *stand = &self->state->stands[j];

          g_assert_cmpint (
              pl_counter_for_battle (self->campaign, self->scenario, self->state, stand).colour, ==,
              cases[i][PL_N_SIDES + stand->side]);
        }
    }
}

static void
test_only_stands_on_the_table_can_be_picked (Easel *self, gconstpointer data)
{
  for (int i = 0; i < self->state->n_stands; i++)
    {
      const PlStandState *stand = &self->state->stands[i];
      int expected = pl_stand_is_on_table (stand)  ? i
                     : pl_stand_is_carried (stand) ? pl_state_find (self->state, stand->carrier)
                                                   : PL_NONE;

      if (stand->post != PL_POST_OFF_BOARD)
        g_assert_cmpint (pl_overlay_stand_at (&viewport, self->state,
                                              pl_viewport_project (&viewport, stand->at)),
                         ==, expected);
    }
}

static void
test_what_shows_of_a_stand (Easel *self, gconstpointer data)
{
  guint64 before = picture_of_stands (self);

  stand_named (self, "A/1")->facing = 0;
  stand_named (self, "D/1")->status = PL_STATUS_UNSEEN;
  stand_named (self, "Z/1")->status = PL_STATUS_DESTROYED;
  g_assert_cmpuint (picture_of_stands (self), ==, before);

  stand_named (self, "V/4")->status = PL_STATUS_UNSEEN;
  g_assert_cmpuint (picture_of_stands (self), !=, before);

  before = picture_of_stands (self);
  stand_named (self, "K/1")->spotted = TRUE;
  g_assert_cmpuint (picture_of_stands (self), !=, before);
}

static void
test_only_a_destroyed_vehicle_leaves_a_wreck (Easel *self, gconstpointer data)
{
  for (int i = 0; i < self->state->n_stands; i++)
    self->state->stands[i].status = PL_STATUS_REMOVED;
  stand_named (self, "A/1")->status = PL_STATUS_DESTROYED;
  g_assert_cmpuint (picture_of_stands (self), ==, 0);

  stand_named (self, "K/1")->status = PL_STATUS_DESTROYED;
  g_assert_cmpuint (picture_of_stands (self), !=, 0);
}

static void
test_a_barrage_marker_keeps_its_secrets (Easel *self, gconstpointer data)
{
  PlToken token = pl_token_make (PL_FFT2_TOKEN_BARRAGE, 0, 2, (PlPoint){ 20000, 20000 });
  guint64 decoy = picture_of_token (self, token);

  token.is_secret = TRUE;
  token.length = token.width = 3 * PL_INCH;
  token.facing = 45 * PL_DEGREE;
  pl_token_set_name (&token, "Smoke");
  g_assert_cmpuint (decoy, !=, 0);
  g_assert_cmpuint (picture_of_token (self, token), ==, decoy);
}

static void
test_smoke_lies_along_its_facing (Easel *self, gconstpointer data)
{
  PlToken *token = &self->state->tokens[0];

  *token = pl_token_make (PL_FFT2_TOKEN_SMOKE, 0, 1, (PlPoint){ 20000, 20000 });
  token->length = 12 * PL_INCH;
  token->width = 2 * PL_INCH;
  token->facing = 90 * PL_DEGREE;
  pl_marks_draw_tokens (self->cr, &viewport, self->campaign, self->scenario, self->state);

  g_assert_true (is_inked (self, 255, 200));
  g_assert_false (is_inked (self, 266, 200));
  g_assert_false (is_inked (self, 230, 216));
}

/* Whether anything of @token lies well outside a counter on the same spot. */
static gboolean
shows_around_a_counter (Easel *self, PlToken token)
{
  PlSpot centre = pl_viewport_project (&viewport, token.at);
  int size = (int) pl_overlay_counter_size (&viewport);
  gboolean shows = FALSE;

  self->state->tokens[0] = token;
  pl_marks_draw_tokens (self->cr, &viewport, self->campaign, self->scenario, self->state);
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      shows |= MAX (ABS (x - centre.x), ABS (y - centre.y)) > size && is_inked (self, x, y);
  take_picture (self);

  return shows;
}

static void
test_a_counter_does_not_hide_smoke (Easel *self, gconstpointer data)
{
  PlStandState *stand = stand_named (self, "I/1");
  PlToken token = pl_token_make (PL_FFT2_TOKEN_SMOKE, 0, 1, stand->at);

  token.length = token.width = PL_INCH;
  g_assert_true (shows_around_a_counter (self, token));

  stand->status = PL_STATUS_REMOVED;
  g_assert_false (shows_around_a_counter (self, token));
}

static void
test_a_plate_finds_room_in_a_crowd (Easel *self, gconstpointer data)
{
  for (int i = 0; i < self->state->n_stands; i++)
    {
      PlSpot centre = pl_viewport_project (&viewport, self->state->stands[i].at);
      PlSpot plate = pl_overlay_find_room (&viewport, self->state, centre, 20);

      g_assert_cmpint (pl_overlay_stand_at (&viewport, self->state, plate), ==, PL_NONE);
    }
}

static void
test_a_path_needs_two_points (Easel *self, gconstpointer data)
{
  PlPath path = { .points = { { 5000, 5000 }, { 5000, 5000 }, { 9000, 9000 } } };

  for (; path.n_points <= 3; path.n_points++)
    {
      pl_marks_draw_path (self->cr, &viewport, &path, PL_INK_GREEN, TRUE);
      g_assert_cmpint (take_picture (self) != 0, ==, path.n_points == 3);
    }
}

static void
test_shadings_keep_their_holes (Easel *self, gconstpointer data)
{
  g_autofree PlShading *shading = pl_shading_new ((PlPoint){ 500, 500 }, PL_INCH, 40, 30);

  /* The western half, less a square. */
  for (int i = 0; i < 40 * 30; i++)
    shading->is_in[i] = i % 40 < 20 && !(ABS (i % 40 - 10) < 3 && ABS (i / 40 - 10) < 3);

  pl_marks_draw_reach (self->cr, &viewport, shading);
  g_assert_true (is_inked (self, 100, 200));
  g_assert_false (is_inked (self, 105, 105));
  g_assert_false (is_inked (self, 300, 200));
  take_picture (self);

  pl_marks_draw_sight (self->cr, &viewport, shading);
  g_assert_false (is_inked (self, 100, 200));
  g_assert_false (is_inked (self, 0, 0));
  g_assert_true (is_inked (self, 105, 105));
  g_assert_true (is_inked (self, 300, 200));
  g_assert_false (is_inked (self, 450, 200));
}

static guint64
picture_of_terrain (Easel *self, const PlTables *tables, int terrain)
{
  const PlPoint points[] = { { 2000, 2000 }, { 9000, 3000 }, { 5000, 7000 } };
  PlLayout layout = pl_tables_terrain (tables, terrain)->layout;
  PlMap map = { 0 };

  pl_map_init (&map);
  map.width = 12 * PL_INCH;
  map.height = 8 * PL_INCH;
  pl_map_add_feature (&map, terrain, points, G_N_ELEMENTS (points),
                      layout == PL_LAYOUT_AREA || layout == PL_LAYOUT_RELIEF);
  pl_map_sheet_draw_thumbnail (self->cr, &map, tables, WIDTH, HEIGHT);
  pl_map_clear (&map);

  return take_picture (self);
}

static void
test_terrain_art_follows_properties (Easel *self, gconstpointer data)
{
  g_autoptr (PlTables) tables = pl_tables_copy (self->campaign->tables);
  int n_printed = (int) tables->terrain->len;
  guint64 pictures[PL_MAX_TERRAIN];

  for (int i = 0; i < n_printed; i++)
    {
      PlTerrain own = *pl_tables_terrain (tables, i);
      g_autofree char *id = g_strdup_printf ("own-%d", i);

      own.id = id;
      pl_tables_add_terrain (tables, &own);
      pictures[i] = picture_of_terrain (self, tables, i);
      g_assert_cmpuint (picture_of_terrain (self, tables, n_printed + i), ==, pictures[i]);

      for (int j = 0; j < i; j++)
        g_assert_cmpuint (pictures[j], !=, pictures[i]);
    }
}

static void
test_odds_are_filled_up_to_their_chance (Easel *self, gconstpointer data)
{
  g_autoptr (GArray) spans = g_array_new (FALSE, FALSE, sizeof (PlMatchupSpan));
  PlBestShot even = { PL_FFT2_WEAPON_GUN, { .destroyed = 0.2, .removed = 0.3 } };
  PlOddsChart chart = { spans, 0, PL_INK_BLUE, PL_INK_BLACK };

  pl_odds_chart_draw (&chart, self->cr, WIDTH, HEIGHT);
  g_assert_false (is_inked (self, 200, 300));

  chart.reach = 20 * PL_INCH;
  g_array_append_vals (spans, &(PlMatchupSpan){ 0, 10 * PL_INCH, even, even }, 1);
  pl_odds_chart_draw (&chart, self->cr, WIDTH, HEIGHT);
  g_assert_true (is_inked (self, 200, 300));
  g_assert_false (is_inked (self, 200, 200));
  g_assert_false (is_inked (self, 500, 300));

  g_array_index (spans, PlMatchupSpan, 0).flank.odds.destroyed = 0.6;
  pl_odds_chart_draw (&chart, self->cr, WIDTH, HEIGHT);
  g_assert_true (is_inked (self, 200, 200));
}

static void
add_test (const char *path, void (*test) (Easel *, gconstpointer))
{
  g_test_add (path, Easel, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);

  add_test ("/draw/only-stands-on-the-table-can-be-picked",
            test_only_stands_on_the_table_can_be_picked);
  add_test ("/draw/enemies-of-one-colour", test_enemies_of_one_colour_are_told_apart);
  add_test ("/draw/what-shows-of-a-stand", test_what_shows_of_a_stand);
  add_test ("/draw/only-a-destroyed-vehicle-leaves-a-wreck",
            test_only_a_destroyed_vehicle_leaves_a_wreck);
  add_test ("/draw/a-barrage-marker-keeps-its-secrets", test_a_barrage_marker_keeps_its_secrets);
  add_test ("/draw/smoke-lies-along-its-facing", test_smoke_lies_along_its_facing);
  add_test ("/draw/a-counter-does-not-hide-smoke", test_a_counter_does_not_hide_smoke);
  add_test ("/draw/a-plate-finds-room-in-a-crowd", test_a_plate_finds_room_in_a_crowd);
  add_test ("/draw/a-path-needs-two-points", test_a_path_needs_two_points);
  add_test ("/draw/shadings-keep-their-holes", test_shadings_keep_their_holes);
  add_test ("/draw/terrain-art-follows-properties", test_terrain_art_follows_properties);
  add_test ("/draw/odds-are-filled-up-to-their-chance", test_odds_are_filled_up_to_their_chance);

  status = g_test_run ();
  pango_cairo_font_map_set_default (NULL);

  return status;
}
