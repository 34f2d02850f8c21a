/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a frame costs on a fine map of real ground with 200 stands, against a full redraw. The
 * frames are made as PlMapView makes them. PHASELINE_OSM names the extract. */

#include <stdio.h>
#include <time.h>

#include "draw/pl-layer.h"
#include "draw/pl-map-sheet.h"
#include "draw/pl-marks.h"
#include "draw/pl-overlay.h"
#include "rules/campaign/pl-deployment.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/campaign/pl-programme.h"
#include "rules/campaign/pl-roster-edit.h"
#include "store/pl-bundle.h"
#include "store/pl-osm-file.h"
#include "terrain/pl-real-ground.h"

#define WIDTH 1000
#define HEIGHT 640
#define N_STANDS 200
#define N_FRAMES 40
#define PAN_STEP 12 /* pixels a frame, which is 720 a second */
#define TARGET 0.2
#define EXIT_SKIP 77

typedef enum
{
  FRAME_FULL,
  FRAME_DRAG,
  FRAME_PAN,
} FrameKind;

typedef struct
{
  PlCampaign *campaign;
  PlScenario *scenario;
  PlState *state;
} Scene;

static void
paint_sheet (cairo_t *cr, const PlViewport *viewport, gpointer data)
{
  const Scene *scene = data;

  pl_map_sheet_draw (cr, viewport, scene->scenario, scene->campaign->tables);
}

static void
paint_stands (cairo_t *cr, const PlViewport *viewport, gpointer data)
{
  const Scene *scene = data;

  pl_overlay_draw_stands (cr, viewport, scene->campaign, scene->scenario, scene->state);
}

/* The mean, in milliseconds of processor time. */
static double
time_frames (Scene *scene, cairo_t *cr, PlViewport viewport, FrameKind kind)
{
  PlLayer sheet = { paint_sheet, scene };
  PlLayer stands = { paint_stands, scene, kind != FRAME_FULL };
  clock_t start = 0;

  for (int frame = -1; frame < N_FRAMES; frame++)
    {
      PlPath path = { 2, { scene->state->stands[0].at, { 20000 + 500 * frame, 24000 } } };

      if (kind == FRAME_FULL)
        {
          pl_layer_clear (&sheet);
          pl_layer_clear (&stands);
        }
      else if (kind == FRAME_PAN)
        {
          viewport.x += frame < N_FRAMES / 2 ? PAN_STEP : -PAN_STEP;
          viewport.y += frame < N_FRAMES / 2 ? -PAN_STEP / 2 : PAN_STEP / 2;
        }

      pl_layer_draw (&sheet, cr, &viewport, WIDTH, HEIGHT, 1);
      pl_layer_draw (&stands, cr, &viewport, WIDTH, HEIGHT, 1);
      if (kind == FRAME_DRAG)
        {
          pl_marks_draw_path (cr, &viewport, &path, PL_INK_BLUE, TRUE);
          pl_overlay_draw_ring (cr, &viewport, path.points[1], PL_INK_BLUE);
        }

      if (frame < 0)
        start = clock ();
    }

  pl_layer_clear (&sheet);
  pl_layer_clear (&stands);

  return 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC / N_FRAMES;
}

/* The stands are spread evenly over the whole table. */
static Scene
make_scene (const PlLandscape *landscape)
{
  g_autoptr (PlCampaign) example = pl_bundle_load_example ("crossing", NULL);
  g_autoptr (PlCampaign) planned = pl_programme_add (example, "Frames");
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (planned);
  g_autoptr (GPtrArray) originals = pl_element_list_all_stands (edit->campaign->roster);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  Scene scene;

  for (guint i = originals->len; i < N_STANDS; i++)
    {
      const PlStand *like = g_ptr_array_index (originals, i % originals->len);

      pl_roster_edit_add_stand (edit, like->unit, NULL,
                                pl_catalogue_get (planned->catalogue, like->type), like->quality);
    }

  scene.campaign = pl_roster_edit_finish (edit);
  scene.scenario = pl_deployment_make (
      scene.campaign, pl_campaign_scenario (scene.campaign, example->scenarios->len));
  pl_real_ground_make (landscape, NULL,
                       &(PlFraming){ pl_landscape_centre (landscape), 0, 72 * PL_INCH, 48 * PL_INCH,
                                     PL_DETAIL_FINE },
                       scene.campaign->tables, &scene.scenario->map, notes, NULL, NULL);
  scene.state = pl_engagement_muster (scene.campaign, scene.scenario, PL_MODE_MAP);
  g_assert_cmpint (scene.state->n_stands, ==, N_STANDS);

  for (int i = 0; i < scene.state->n_stands; i++)
    {
      scene.state->stands[i].at = (PlPoint){ 2000 + i / 10 * 3500, 2000 + i % 10 * 4800 };
      scene.state->stands[i].post = PL_POST_TABLE;
      scene.state->stands[i].carrier = 0;
    }

  return scene;
}

int
main (void)
{
  const char *path = g_getenv ("PHASELINE_OSM");
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  g_autoptr (PlLandscape) landscape = file != NULL ? pl_osm_file_read (file, NULL, NULL) : NULL;
  cairo_surface_t *surface;
  cairo_t *cr;
  gboolean is_met = TRUE;
  Scene scene;

  if (landscape == NULL)
    {
      puts ("Set PHASELINE_OSM to an OpenStreetMap extract.");
      return EXIT_SKIP;
    }

  scene = make_scene (landscape);
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cr = cairo_create (surface);
  printf ("%u features, %d stands\n", scene.scenario->map.features->len, scene.state->n_stands);

  for (int zoom = 1; zoom <= 4; zoom *= 2)
    {
      double scale = zoom * pl_map_sheet_fit (&scene.scenario->map, WIDTH, HEIGHT).scale;
      PlViewport viewport = { scale, (int) (WIDTH / 2.0 - 36 * scale),
                              (int) (HEIGHT / 2.0 - 24 * scale) };
      double full = time_frames (&scene, cr, viewport, FRAME_FULL);
      double drag = time_frames (&scene, cr, viewport, FRAME_DRAG);
      double pan = time_frames (&scene, cr, viewport, FRAME_PAN);

      printf ("zoom %d: full %.1f ms, drag %.2f ms (%.3f), pan %.2f ms (%.3f); target %.1f\n", zoom,
              full, drag, drag / full, pan, pan / full, TARGET);
      is_met &= MAX (drag, pan) <= TARGET * full;
    }

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  pl_state_unref (scene.state);
  pl_scenario_unref (scene.scenario);
  pl_campaign_unref (scene.campaign);

  return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
