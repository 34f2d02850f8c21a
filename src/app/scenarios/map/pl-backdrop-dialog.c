/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-backdrop-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-form.h"
#include "app/widgets/pl-parts.h"
#include "draw/pl-backdrop.h"

typedef enum
{
  MEANING_LENGTH,
  MEANING_DIAGONAL,
  MEANING_TOP_EDGE,
  N_MEANINGS,
} Meaning;

typedef struct
{
  PlPlanner *planner;
  PlForm *form;
  PlPoint from[2];

  Meaning meaning;
  PlLength length;
  PlPoint first;
} Pinning;

static const char *
name_meaning (int meaning)
{
  static const char *const names[N_MEANINGS] = { N_ ("A known length apart"),
                                                 N_ ("Top left, bottom right"),
                                                 N_ ("Top left, top right") };

  return _ (names[meaning]);
}

static void
changed (gpointer data, gsize member)
{
  const Pinning *self = data;

  pl_form_show_row (self->form, offsetof (Pinning, length), self->meaning == MEANING_LENGTH);
  pl_form_show_row (self->form, offsetof (Pinning, first.x), self->meaning == MEANING_LENGTH);
  pl_form_show_row (self->form, offsetof (Pinning, first.y), self->meaning == MEANING_LENGTH);
}

static void
accepted (const Pinning *self)
{
  g_autoptr (PlScenario) plan = pl_scenario_copy (pl_planner_get_scene (self->planner)->plan);
  PlPoint to[2] = { { 0, 0 },
                    { plan->map.width, self->meaning == MEANING_DIAGONAL ? plan->map.height : 0 } };

  if (self->meaning == MEANING_LENGTH)
    {
      to[0] = self->first;
      to[1] = pl_point_offset (self->first, pl_point_bearing (self->from[0], self->from[1]),
                               self->length);
    }

  if (!pl_backdrop_pin (&plan->map.backdrop, self->from, to))
    {
      pl_widget_announce (pl_planner_get_page (self->planner),
                          _ ("That would make the image far too large or small"));
      return;
    }

  pl_planner_commit (self->planner, g_steal_pointer (&plan), NULL, NULL);
  pl_planner_take_tool (self->planner, (PlTool){ PL_TOOL_SELECT });
}

void
pl_backdrop_dialog_ask (PlPlanner *planner, PlPoint first, PlPoint second)
{
  Pinning *self = g_new (Pinning, 1);
  AdwMessageDialog *dialog;

  *self = (Pinning){ planner,        pl_form_new_for (self, changed, self), { first, second },
                     MEANING_LENGTH, pl_point_distance (first, second),     first };
  pl_form_add_terms (self->form, _ ("They are"), offsetof (Pinning, meaning), N_MEANINGS,
                     name_meaning);
  pl_form_add_length (self->form, _ ("Distance"), offsetof (Pinning, length), PL_INCH / 10,
                      PL_MAX_LENGTH);
  pl_form_add_length (self->form, _ ("First from left"), offsetof (Pinning, first.x),
                      -PL_MAX_LENGTH, PL_MAX_LENGTH);
  pl_form_add_length (self->form, _ ("First from top"), offsetof (Pinning, first.y), -PL_MAX_LENGTH,
                      PL_MAX_LENGTH);
  pl_form_update (self->form, pl_planner_get_scene (planner)->plan);

  dialog = pl_widget_ask (
      pl_planner_get_page (planner), _ ("Scale the Image"),
      _ ("What are the two points? Two corners of the table also straighten the image."),
      GTK_WIDGET (self->form), _ ("_Scale"));
  g_object_set_data_full (G_OBJECT (dialog), "pinning", self, g_free);
  g_signal_connect_swapped (dialog, "response::accept", G_CALLBACK (accepted), self);
  pl_form_focus_row (self->form, offsetof (Pinning, length));
}
