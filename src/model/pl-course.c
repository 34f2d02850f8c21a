/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-course.h"

static void
clear_finale (gpointer data)
{
  PlFinale *finale = data;

  g_free (finale->title);
  g_free (finale->text);
}

static void
clear_course (gpointer data)
{
  PlCourse *self = data;

  g_array_unref (self->forks);
  g_array_unref (self->finales);
}

PlCourse *
pl_course_new (void)
{
  PlCourse *self = g_atomic_rc_box_new0 (PlCourse);

  self->forks = g_array_new (FALSE, FALSE, sizeof (PlFork));
  self->finales = g_array_new (FALSE, FALSE, sizeof (PlFinale));
  g_array_set_clear_func (self->finales, clear_finale);

  return self;
}

PlCourse *
pl_course_copy (const PlCourse *self)
{
  PlCourse *copy = pl_course_new ();

  copy->is_open_ended = self->is_open_ended;
  g_array_append_vals (copy->forks, self->forks->data, self->forks->len);
  for (guint i = 0; i < self->finales->len; i++)
    {
      const PlFinale *finale = pl_course_finale (self, i);

      pl_course_add_finale (copy, finale->id, finale->title, finale->text)->winner = finale->winner;
    }

  return copy;
}

void
pl_course_unref (PlCourse *self)
{
  g_atomic_rc_box_release_full (self, clear_course);
}

static PlFork *
find_fork (const PlCourse *self, const char *scenario)
{
  for (guint i = 0; i < self->forks->len; i++)
    if (g_str_equal (pl_course_fork (self, i)->scenario, scenario))
      return pl_course_fork (self, i);

  return NULL;
}

const PlSequel *
pl_course_sequel (const PlCourse *self, const char *scenario, PlResult result)
{
  static const PlSequel nothing;
  const PlFork *fork = find_fork (self, scenario);

  return fork != NULL ? &fork->sequels[result] : &nothing;
}

PlFork *
pl_course_edit_fork (PlCourse *self, const char *scenario)
{
  if (find_fork (self, scenario) == NULL)
    g_array_append_vals (self->forks, &(PlFork){ g_intern_string (scenario) }, 1);

  return find_fork (self, scenario);
}

PlFinale *
pl_course_add_finale (PlCourse *self, const char *id, const char *title, const char *text)
{
  g_array_append_vals (self->finales,
                       &(PlFinale){ g_intern_string (id), g_strdup (title), g_strdup (text) }, 1);

  return pl_course_finale (self, self->finales->len - 1);
}

PlFinale *
pl_course_find_finale (const PlCourse *self, const char *id)
{
  for (guint i = 0; i < self->finales->len; i++)
    if (g_strcmp0 (pl_course_finale (self, i)->id, id) == 0)
      return pl_course_finale (self, i);

  return NULL;
}

void
pl_course_remove (PlCourse *self, const char *id)
{
  for (guint i = self->finales->len; i-- > 0;)
    if (g_str_equal (pl_course_finale (self, i)->id, id))
      g_array_remove_index (self->finales, i);

  for (guint i = self->forks->len; i-- > 0;)
    {
      PlFork *fork = pl_course_fork (self, i);

      for (PlResult result = 0; result < PL_N_RESULTS; result++)
        if (g_strcmp0 (fork->sequels[result].next, id) == 0)
          fork->sequels[result].next = pl_course_sequel (self, id, result)->next;
    }

  if (find_fork (self, id) != NULL)
    g_array_remove_index (self->forks, (guint) (find_fork (self, id) - pl_course_fork (self, 0)));
}

void
pl_course_swap_sides (PlCourse *self, const char *scenario)
{
  PlFork *fork = find_fork (self, scenario);
  PlFork old = fork != NULL ? *fork : (PlFork){ 0 };

  for (PlResult result = 0; fork != NULL && result < PL_N_RESULTS; result++)
    {
      const PlSequel *mirror = &old.sequels[PL_N_RESULTS - 1 - result];

      fork->sequels[result] = (PlSequel){ mirror->next,
                                          { mirror->points[1], mirror->points[0] },
                                          { mirror->units[1], mirror->units[0] } };
    }
}

gboolean
pl_course_links (const PlCourse *self, const char *from, const char *to)
{
  const char *target = g_intern_string (to);

  for (guint i = 0; i < self->forks->len; i++)
    {
      const PlFork *fork = pl_course_fork (self, i);

      for (PlResult result = 0; result < PL_N_RESULTS; result++)
        if (fork->sequels[result].next == target
            && (from == NULL || g_str_equal (fork->scenario, from)))
          return TRUE;
    }

  return FALSE;
}

gboolean
pl_course_reaches (const PlCourse *self, const char *from, const char *to)
{
  g_autoptr (GPtrArray) reached = g_ptr_array_new ();

  g_ptr_array_add (reached, (gpointer) g_intern_string (from));
  for (guint i = 0; i < reached->len; i++)
    {
      const PlFork *fork = find_fork (self, g_ptr_array_index (reached, i));

      for (PlResult result = 0; fork != NULL && result < PL_N_RESULTS; result++)
        {
          const char *next = fork->sequels[result].next;

          if (next != NULL && !g_ptr_array_find (reached, next, NULL))
            g_ptr_array_add (reached, (gpointer) next);
        }
    }

  return g_ptr_array_find (reached, g_intern_string (to), NULL);
}

gboolean
pl_course_grants (const PlCourse *self, PlId unit)
{
  for (guint i = 0; i < self->forks->len; i++)
    for (PlResult result = 0; result < PL_N_RESULTS; result++)
      {
        const PlSequel *sequel = &pl_course_fork (self, i)->sequels[result];

        if (sequel->units[0] == unit || sequel->units[1] == unit)
          return TRUE;
      }

  return FALSE;
}
