/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pl-attack-options.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

#include "base/pl-error.h"
#include "document/pl-type-library.h"
#include "narrate/pl-narrator.h"
#include "rules/fft2/pl-duel.h"
#include "store/pl-bundle.h"

typedef struct
{
  int year;
  char *firer, *target, *range, *weapon, *cover, *firer_quality, *target_quality;
  gboolean heat;
  int factors;
  gboolean light;
  int stands, calibre, rockets;
  PlDuel duel;
} Form;

static void
form_clear (Form *self)
{
  g_free (self->firer);
  g_free (self->target);
  g_free (self->range);
  g_free (self->weapon);
  g_free (self->cover);
  g_free (self->firer_quality);
  g_free (self->target_quality);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Form, form_clear)

static gboolean
misuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, message);

  return FALSE;
}

static gboolean
is_form (const PlCommand *command, const char *form)
{
  return g_str_equal (command->words[1], form);
}

static gboolean
has_fire_options (const Form *self)
{
  return self->firer != NULL || self->range != NULL || self->weapon != NULL
         || self->firer_quality != NULL || self->heat || self->duel.flank || self->duel.firer.pinned
         || self->duel.target.pinned || self->duel.target_moved;
}

static gboolean
has_mission_options (const Form *self)
{
  return self->stands != 0 || self->calibre != 0 || self->rockets != PL_NONE;
}

static gboolean
check_mission (const Form *self, GError **error)
{
  if (has_fire_options (self) || self->factors != 0 || self->light)
    return misuse (
        error,
        _ ("A mission takes only --year, --target, --stands, --calibre, --rockets, --cover and --target-quality."));
  if (self->year == 0 || self->target == NULL || self->stands < 1 || self->calibre < 1)
    return misuse (
        error, _ ("A mission needs --year, --target, and --stands and --calibre of 1 or more."));
  if (self->rockets != PL_NONE && self->rockets < 1)
    return misuse (error, _ ("--rockets must be 1 or more."));

  return TRUE;
}

static gboolean
check_barrage (const Form *self, GError **error)
{
  if (has_fire_options (self) || has_mission_options (self))
    return misuse (
        error,
        _ ("A barrage takes only --year, --target, --factors, --light, --cover and --target-quality."));
  if (self->year == 0 || self->target == NULL || self->factors < 1)
    return misuse (error, _ ("A barrage needs --year, --target, and --factors of 1 or more."));

  return TRUE;
}

static gboolean
parse (Form *self, PlCommand *command, const GOptionEntry *extra, GError **error)
{
  const GOptionEntry entries[] = {
    { "year", 0, 0, G_OPTION_ARG_INT, &self->year, N_ ("The year, which picks each type’s ratings"),
      N_ ("YEAR") },
    { "firer", 0, 0, G_OPTION_ARG_STRING, &self->firer, N_ ("Who fires"), N_ ("TYPE") },
    { "target", 0, 0, G_OPTION_ARG_STRING, &self->target, N_ ("At what"), N_ ("TYPE") },
    { "range", 0, 0, G_OPTION_ARG_STRING, &self->range, N_ ("How far apart they are"),
      N_ ("INCHES") },
    { "weapon", 0, 0, G_OPTION_ARG_STRING, &self->weapon, "gun, missile, law, maw, small-arms",
      N_ ("WEAPON") },
    { "heat", 0, 0, G_OPTION_ARG_NONE, &self->heat,
      N_ ("Use the h-class round of a gun that has both") },
    { "flank", 0, 0, G_OPTION_ARG_NONE, &self->duel.flank,
      N_ ("Fire from outside the target’s front arc") },
    { "cover", 0, 0, G_OPTION_ARG_STRING, &self->cover, N_ ("What the target is in or behind"),
      N_ ("TERRAIN") },
    { "firer-quality", 0, 0, G_OPTION_ARG_STRING, &self->firer_quality,
      "green, average, veteran, elite", N_ ("QUALITY") },
    { "target-quality", 0, 0, G_OPTION_ARG_STRING, &self->target_quality,
      "green, average, veteran, elite", N_ ("QUALITY") },
    { "firer-pinned", 0, 0, G_OPTION_ARG_NONE, &self->duel.firer.pinned,
      N_ ("The firer is pinned or suppressed") },
    { "target-pinned", 0, 0, G_OPTION_ARG_NONE, &self->duel.target.pinned,
      N_ ("The target is pinned or suppressed") },
    { "target-moved", 0, 0, G_OPTION_ARG_NONE, &self->duel.target_moved,
      N_ ("The target has moved") },
    { "factors", 0, 0, G_OPTION_ARG_INT, &self->factors,
      N_ ("For a barrage: its artillery factors"), N_ ("NUMBER") },
    { "light", 0, 0, G_OPTION_ARG_NONE, &self->light, N_ ("For a barrage: it is all L-class") },
    { "stands", 0, 0, G_OPTION_ARG_INT, &self->stands,
      N_ ("For a mission: how many stands or launchers fire"), N_ ("NUMBER") },
    { "calibre", 0, 0, G_OPTION_ARG_INT, &self->calibre,
      N_ ("For a mission: the smallest calibre among them"), N_ ("MM") },
    { "rockets", 0, 0, G_OPTION_ARG_INT, &self->rockets,
      N_ ("For a mission: the rockets in each launcher"), N_ ("NUMBER") },
    extra != NULL ? *extra : (GOptionEntry){ NULL },
    { NULL },
  };

  if (!pl_command_parse (command, entries, 1, 1, error))
    return FALSE;
  if (is_form (command, "barrage"))
    return check_barrage (self, error);
  if (is_form (command, "mission"))
    return check_mission (self, error);
  if (!is_form (command, "fire"))
    return misuse (error, _ ("The forms of attack are “fire”, “barrage” and “mission”."));
  if (self->factors != 0 || self->light)
    return misuse (error, _ ("--factors and --light are for a barrage."));
  if (has_mission_options (self))
    return misuse (error, _ ("--stands, --calibre and --rockets are for a mission."));
  if (self->year == 0 || self->firer == NULL || self->target == NULL || self->range == NULL
      || self->weapon == NULL)
    return misuse (error, _ ("An attack needs --year, --firer, --target, --range and --weapon."));

  return TRUE;
}

static gboolean
read_range (Form *self, GError **error)
{
  char *end;
  double inches = g_ascii_strtod (g_strdelimit (self->range, ",", '.'), &end);

  if (end == self->range || (*end != '\0' && !g_str_equal (end, "\"")) || !isfinite (inches)
      || inches < 0)
    return misuse (error, _ ("--range must be a number of inches, such as 12 or 7.5."));

  self->duel.range = (PlLength) lround (MIN (inches * PL_INCH, PL_MAX_LENGTH));

  return TRUE;
}

static gboolean
read_weapon (Form *self, GError **error)
{
  static const PlTerm names[] = {
    { "gun" }, { "missile" }, { "law" }, { "maw" }, { "small-arms" }
  };
  static const PlFft2Weapon weapons[] = { PL_FFT2_WEAPON_GUN, PL_FFT2_WEAPON_MISSILE,
                                          PL_FFT2_WEAPON_LAW, PL_FFT2_WEAPON_MAW,
                                          PL_FFT2_WEAPON_SMALL_ARMS };
  int index = PL_NONE;

  if (!pl_command_read_term ("--weapon", self->weapon, &(PlVocabulary) PL_VOCABULARY (names),
                             &index, error))
    return FALSE;

  self->duel.weapon =
      self->heat && weapons[index] == PL_FFT2_WEAPON_GUN ? PL_FFT2_WEAPON_GUN_HEAT : weapons[index];

  return TRUE;
}

static gboolean
read_cover (Form *self, const PlTables *tables, GError **error)
{
  g_autofree PlTerm *names = g_new0 (PlTerm, tables->terrain->len);

  for (guint i = 0; i < tables->terrain->len; i++)
    names[i].name = pl_tables_terrain (tables, (int) i)->id;

  return pl_command_read_term ("--cover", self->cover,
                               &(PlVocabulary){ names, (int) tables->terrain->len },
                               &self->duel.cover, error);
}

static gboolean
find_type (const PlCatalogue *catalogue, const char *id, int year, int *type, GError **error)
{
  *type = pl_catalogue_find (catalogue, id, year);

  if (*type == PL_NONE && pl_catalogue_find (catalogue, id, G_MAXINT) == PL_NONE)
    g_set_error (error, PL_ERROR, PL_ERROR_NOT_FOUND,
                 _ ("There is no type “%s”. “phaseline-cli types” lists them."), id);
  else if (*type == PL_NONE)
    g_set_error (error, PL_ERROR, PL_ERROR_NOT_FOUND, _ ("“%s” is not yet in service in %d."), id,
                 year);
  else if (!pl_stand_type_serves_in (pl_catalogue_get (catalogue, *type), year))
    fprintf (stderr, _ ("Warning: the ratings of “%s” end in %d.\n"), id,
             pl_catalogue_get (catalogue, *type)->last_year);

  return *type != PL_NONE;
}

static gboolean
call_mission (
    const Form *self, const PlBattle *battle, PlOrder *order, GString *text, GError **error)
{
  int n_stands = MIN (self->stands, PL_MAX_ROCKETS);

  if (self->calibre < PL_LEAST_CALIBRE)
    {
      g_set_error (error, PL_ERROR, PL_ERROR_REFUSED, _ ("The Fire Index starts at %d mm."),
                   PL_LEAST_CALIBRE);
      return FALSE;
    }

  if (self->rockets != PL_NONE)
    {
      n_stands = pl_fire_tables_weigh_rockets (&battle->setting.tables->fire,
                                               n_stands * MIN (self->rockets, PL_MAX_ROCKETS),
                                               self->calibre);
      g_string_append_printf (text,
                              ngettext ("By our own formula, these rockets count as %d stand.\n",
                                        "By our own formula, these rockets count as %d stands.\n",
                                        n_stands),
                              n_stands);
    }

  *order = pl_duel_call (&self->duel, battle, n_stands, self->calibre);

  return TRUE;
}

PlBattle *
pl_attack_options_stage (PlCommand *command,
                         const GOptionEntry *extra,
                         PlOrder *order,
                         GError **error)
{
  g_auto (Form) form = { .rockets = PL_NONE,
                         .duel = { .firer.quality = PL_QUALITY_AVERAGE,
                                   .target.quality = PL_QUALITY_AVERAGE } };
  g_autoptr (PlCampaign) ratings = pl_bundle_load_ratings (pl_fft2.id);
  g_autoptr (PlCatalogue) types = NULL;
  g_autoptr (PlBattle) battle = NULL;
  g_autofree char *reason = NULL;
  int refusal;

  if (!parse (&form, command, extra, error)
      || (is_form (command, "fire") && (!read_range (&form, error) || !read_weapon (&form, error)))
      || !read_cover (&form, ratings->tables, error)
      || !pl_command_read_term ("--firer-quality", form.firer_quality, &pl_qualities,
                                (int *) &form.duel.firer.quality, error)
      || !pl_command_read_term ("--target-quality", form.target_quality, &pl_qualities,
                                (int *) &form.duel.target.quality, error))
    return NULL;

  types = pl_type_library_load ("fft2", error);
  if (types == NULL
      || (is_form (command, "fire")
          && !find_type (types, form.firer, form.year, &form.duel.firer.type, error))
      || !find_type (types, form.target, form.year, &form.duel.target.type, error))
    return NULL;

  form.duel.uses_variant = is_form (command, "mission");
  battle = pl_duel_stage (&form.duel, ratings->tables, types);
  if (form.duel.uses_variant)
    return call_mission (&form, battle, order, command->text, error) ? g_steal_pointer (&battle)
                                                                     : NULL;
  if (is_form (command, "barrage"))
    {
      *order = pl_duel_shell (&form.duel, battle, form.factors, form.light);
      return g_steal_pointer (&battle);
    }

  refusal = pl_duel_aim (&form.duel, battle, order);
  if (refusal == PL_REFUSAL_NONE)
    return g_steal_pointer (&battle);

  reason = pl_narrator_cite (&(PlNarrator){ &pl_fft2, battle }, PL_TOPIC_REFUSAL, refusal,
                             PL_DUEL_FIRER);
  g_set_error_literal (error, PL_ERROR, PL_ERROR_REFUSED, reason);

  return NULL;
}
