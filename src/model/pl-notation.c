/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-notation.h"

#include "base/pl-error.h"

#include <glib/gi18n.h>

#define LAST_YEAR_OF_THE_GAME 2010
#define FIRST_YEAR_OF_THE_GAME 1950
#define INCHES_IN_A_KILOMETRE 10

/* Each reader is given a cell in lower case, and moves the cursor past what it understands. */
typedef gboolean (*CellReader) (const char **cursor, PlStandType *type, PlWeapon *weapon);

typedef struct
{
  CellReader read;
  const char *example;
} Column;

typedef struct
{
  const char *word;
  PlTraits traits;
} Word;

static gboolean
take (const char **cursor, const char *text)
{
  if (!g_str_has_prefix (*cursor, text))
    return FALSE;

  *cursor += strlen (text);

  return TRUE;
}

static gboolean
take_number (const char **cursor, int least, int most, int *number)
{
  const char *start = *cursor;

  for (*number = 0; g_ascii_isdigit (**cursor) && *number <= most; (*cursor)++)
    *number = *number * 10 + g_ascii_digit_value (**cursor);

  return *cursor > start && *number >= least && *number <= most;
}

static gboolean
take_year (const char **cursor, int *year)
{
  if (!take_number (cursor, 0, 2099, year))
    return FALSE;

  if (*year < 100)
    *year += 1900 + *year < FIRST_YEAR_OF_THE_GAME ? 2000 : 1900;

  return *year >= 1900;
}

static gboolean
read_period (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  if (!take_year (cursor, &type->first_year))
    return FALSE;

  if (take (cursor, "+"))
    type->last_year = MAX (type->first_year, LAST_YEAR_OF_THE_GAME);
  else if (!take (cursor, "-") || !take_year (cursor, &type->last_year))
    return FALSE;

  take (cursor, "?");

  return type->first_year <= type->last_year;
}

static gboolean
read_move (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  int inches;

  /* The artillery chart writes a bare t where §4.6 has x, and na for a stand that never moves. */
  if (type->kind == PL_KIND_INFANTRY && (take (cursor, "x") || take (cursor, "t")))
    {
      type->mobility = PL_MOBILITY_TOWED;
      return TRUE;
    }
  if (take (cursor, "na"))
    inches = 0;
  else if (!take_number (cursor, 0, 99, &inches))
    return FALSE;

  type->move = inches * PL_INCH;
  if (type->kind == PL_KIND_INFANTRY)
    return TRUE;

  /* A vehicle with no class letter is tracked. */
  type->mobility =
      !take (cursor, "t") && take (cursor, "w") ? PL_MOBILITY_WHEELED : PL_MOBILITY_TRACKED;
  if (take (cursor, "a"))
    type->traits |= PL_TRAIT_AMPHIBIOUS;

  return TRUE;
}

static gboolean
take_plate (const char **cursor, PlArmour *armour)
{
  if (!take_number (cursor, 0, 99, &armour->value))
    return FALSE;

  for (;;)
    {
      if (take (cursor, "r"))
        armour->reactive = TRUE;
      else if (take (cursor, "l"))
        armour->laminate = TRUE;
      else if (take (cursor, "c"))
        armour->chobham = TRUE;
      else
        return TRUE;
    }
}

static gboolean
read_armour (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  if (take (cursor, "s"))
    {
      type->traits |= PL_TRAIT_SOFT;
      return TRUE;
    }

  /* §13.3: the flank that a chart leaves out. */
  type->flank.value = type->traits & PL_TRAIT_MBT ? 1 : 0;

  return take_plate (cursor, &type->front)
         && (!take (cursor, "/") || take_plate (cursor, &type->flank));
}

static gboolean
take_words (const char **cursor, const Word *words, PlStandType *type)
{
  while (**cursor != '\0')
    {
      const Word *word = words;

      while (word->word != NULL
             && (strlen (word->word) != strcspn (*cursor, ", ") || !take (cursor, word->word)))
        word++;
      if (word->word == NULL)
        return FALSE;

      type->traits |= word->traits;
      *cursor += strspn (*cursor, ", ");
    }

  return TRUE;
}

static gboolean
read_equipment (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  /* The free rules give no effect to i, n or v. */
  static const Word words[] = {
    { "s", PL_TRAIT_STABILISED },
    { "ss", PL_TRAIT_STABILISED | PL_TRAIT_WELL_STABILISED },
    { "t", PL_TRAIT_THERMALS },
    { "c", PL_TRAIT_CITV },
    { "i" },
    { "n" },
    { "v" },
    { NULL },
  };

  return take_words (cursor, words, type);
}

static gboolean
read_traits (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  static const Word words[] = {
    { "mbt", PL_TRAIT_MBT },
    { "unlimited-missiles", PL_TRAIT_UNLIMITED_MISSILES },
    { "point-defence", PL_TRAIT_POINT_DEFENCE },
    { "low-profile", PL_TRAIT_LOW_PROFILE },
    { "heavy-weapons", PL_TRAIT_HEAVY_WEAPONS },
    { "machine-guns", PL_TRAIT_MACHINE_GUNS },
    { "fixed-gun", PL_TRAIT_FIXED_GUN },
    { "light-infantry", PL_TRAIT_LIGHT_INFANTRY },
    { "integral-mortars", PL_TRAIT_INTEGRAL_MORTARS },
    { "missile-port", PL_TRAIT_MISSILE_PORT },
    { "recovery", PL_TRAIT_RECOVERY },
    { "observer", PL_TRAIT_OBSERVER },
    { "mortar", PL_TRAIT_MORTAR },
    { "rockets", PL_TRAIT_ROCKETS },
    { "referee", PL_TRAIT_REFEREE },
    { NULL },
  };

  return take_words (cursor, words, type);
}

/* 2, ½ or 1½, as a number of halves. */
static gboolean
take_halves (const char **cursor, int *halves)
{
  const char *start = *cursor;
  int whole = 0;

  if (g_ascii_isdigit (**cursor) && !take_number (cursor, 0, 99, &whole))
    return FALSE;

  *halves = 2 * whole + take (cursor, "½");

  return *cursor > start;
}

static gboolean
read_capacity (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  return take_halves (cursor, &type->capacity);
}

static gboolean
read_size (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  return take_halves (cursor, &type->size);
}

/* The bracketed range is for rocket-assisted shells, to which the free rules give no effect. */
static gboolean
read_reach (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  int reach;
  int assisted;

  if (!take_number (cursor, 1, 99, &reach)
      || (take (cursor, "(") && !(take_number (cursor, 1, 99, &assisted) && take (cursor, ")"))))
    return FALSE;

  type->reach = reach * PL_INCH * (take (cursor, "km") ? INCHES_IN_A_KILOMETRE : 1);

  return TRUE;
}

static gboolean
take_extent (const char **cursor, PlExtent *extent)
{
  if (!take_halves (cursor, &extent->length) || !take (cursor, "x")
      || !take_halves (cursor, &extent->width))
    return FALSE;

  extent->length *= PL_INCH / 2;
  extent->width *= PL_INCH / 2;

  return extent->length > 0 && extent->width > 0;
}

static gboolean
take_sheaf (const char **cursor, PlSheaf *sheaf)
{
  if (!take (cursor, "na") && !take_number (cursor, 1, 99, &sheaf->factors))
    return FALSE;

  sheaf->is_light = take (cursor, "l");

  return take (cursor, " ") && take_extent (cursor, &sheaf->shape)
         && (!take (cursor, " or ") || take_extent (cursor, &sheaf->long_shape));
}

static gboolean
read_converged (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  return take_sheaf (cursor, &type->converged);
}

static gboolean
read_dispersed (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  return take_sheaf (cursor, &type->dispersed);
}

static gboolean
read_ammunition (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  /* The free rules give no effect to c, l or m. */
  static const Word words[] = {
    { "h", PL_TRAIT_HIGH_EXPLOSIVE },
    { "s", PL_TRAIT_SMOKE },
    { "i", PL_TRAIT_ICM },
    { "c" },
    { "l" },
    { "m" },
    { NULL },
  };

  return **cursor != '\0' && take_words (cursor, words, type);
}

static gboolean
read_points (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  return take_number (cursor, 0, 9999, &type->points);
}

static gboolean
read_pen (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  int pen;

  if (!take_number (cursor, 0, 99, &pen))
    return FALSE;

  if (take (cursor, "/"))
    {
      weapon->pen = pen;
      return take_number (cursor, 0, 99, &weapon->heat_pen) && take (cursor, "h");
    }

  if (!take (cursor, "h"))
    {
      weapon->pen = pen;
      return TRUE;
    }

  /* The book prints these superscripts in either order. */
  weapon->heat_pen = pen;
  while (**cursor != '\0')
    {
      if (take (cursor, "t"))
        weapon->tandem = TRUE;
      else if (take (cursor, "†"))
        weapon->top_attack = TRUE;
      else if (!take_number (cursor, 1, 3, &weapon->generation))
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_rof (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  const char *close = "";

  if (take (cursor, "{"))
    {
      type->traits |= PL_TRAIT_CITV;
      close = "}";
    }
  else if (take (cursor, "("))
    {
      weapon->halved_by_moving = TRUE;
      close = ")";
    }

  return take_number (cursor, 1, 9, &weapon->rof) && take (cursor, close);
}

static gboolean
read_range (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  int least = 0;
  int most;

  if (!take_number (cursor, 0, 200, &most))
    return FALSE;

  if (take (cursor, "-"))
    {
      least = most;
      if (!take_number (cursor, least, 200, &most))
        return FALSE;
    }

  weapon->min_range = least * PL_INCH;
  weapon->range = most * PL_INCH;

  return most > 0;
}

static gboolean
read_anti_infantry (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  return take_number (cursor, 2, 6, &weapon->anti_infantry) && take (cursor, "+");
}

/* "155/152" is a Western and an Eastern piece, and "122x40" a launcher of forty rockets. */
static gboolean
read_calibre (const char **cursor, PlStandType *type, PlWeapon *weapon)
{
  if (!take_number (cursor, 1, PL_MAX_CALIBRE, &type->calibres[0]))
    return FALSE;

  type->calibres[1] = type->calibres[0];
  if (take (cursor, "/") && !take_number (cursor, 1, PL_MAX_CALIBRE, &type->calibres[1]))
    return FALSE;
  take (cursor, "mm");

  return !take (cursor, "x") || take_number (cursor, 1, PL_MAX_ROCKETS, &type->rockets);
}

static const Column columns[PL_N_COLUMNS] = {
  [PL_COLUMN_PERIOD] = { read_period, "90-95" },
  [PL_COLUMN_MOVE] = { read_move, "12ta" },
  [PL_COLUMN_ARMOUR] = { read_armour, "10c/2c" },
  [PL_COLUMN_EQUIPMENT] = { read_equipment, "ss,t,n" },
  [PL_COLUMN_CAPACITY] = { read_capacity, "1" },
  [PL_COLUMN_SIZE] = { read_size, "½" },
  [PL_COLUMN_REACH] = { read_reach, "18(30)km" },
  [PL_COLUMN_CONVERGED] = { read_converged, "2L 1x1" },
  [PL_COLUMN_DISPERSED] = { read_dispersed, "1 6x6 or 12x3" },
  [PL_COLUMN_AMMUNITION] = { read_ammunition, "h,s,i" },
  [PL_COLUMN_CALIBRE] = { read_calibre, "155/152" },
  [PL_COLUMN_POINTS] = { read_points, "24" },
  [PL_COLUMN_TRAITS] = { read_traits, "mbt point-defence" },
};

static const Column weapon_columns[PL_N_WEAPON_COLUMNS] = {
  [PL_WEAPON_COLUMN_PEN] = { read_pen, "18h2T" },
  [PL_WEAPON_COLUMN_ROF] = { read_rof, "3" },
  [PL_WEAPON_COLUMN_RANGE] = { read_range, "1-38" },
  [PL_WEAPON_COLUMN_ANTI_INFANTRY] = { read_anti_infantry, "4+" },
};

static const Column *
get_column (int cell)
{
  return cell < PL_N_COLUMNS ? &columns[cell] : &weapon_columns[pl_cell_weapon_column (cell)];
}

const char *
pl_notation_get (const PlStandType *type, int cell)
{
  return cell < PL_N_COLUMNS
             ? type->cells[cell]
             : type->weapons[pl_cell_mount (cell)].cells[pl_cell_weapon_column (cell)];
}

const char *
pl_notation_example (PlKind kind, int cell)
{
  static const char *const weapons[PL_N_MOUNTS][PL_N_WEAPON_COLUMNS] = {
    [PL_MOUNT_GUN] = { "6/8h", "{3}", "16" }, [PL_MOUNT_SECOND_GUN] = { "1", "5", "10" },
    [PL_MOUNT_MISSILE] = { "18h2T", "1" },    [PL_MOUNT_SMALL_ARMS] = { "0", "2", "4" },
    [PL_MOUNT_LAW] = { "6h", "1", "2" },      [PL_MOUNT_MAW] = { "10h2", "(1)", "1-10" },
  };

  if (cell == PL_COLUMN_MOVE && kind == PL_KIND_INFANTRY)
    return "3";
  if (cell >= PL_N_COLUMNS && weapons[pl_cell_mount (cell)][pl_cell_weapon_column (cell)] != NULL)
    return weapons[pl_cell_mount (cell)][pl_cell_weapon_column (cell)];

  return get_column (cell)->example;
}

static gboolean
has_any (const PlStandType *type, int first_cell, int last_cell)
{
  for (int cell = first_cell; cell <= last_cell; cell++)
    if (pl_notation_get (type, cell) != NULL)
      return TRUE;

  return FALSE;
}

static gboolean
is_needed (const PlStandType *type, int cell)
{
  if (cell >= PL_N_COLUMNS)
    return (pl_cell_weapon_column (cell) == PL_WEAPON_COLUMN_ROF
            || pl_cell_weapon_column (cell) == PL_WEAPON_COLUMN_RANGE)
           && has_any (type, PL_WEAPON_CELL (pl_cell_mount (cell), 0),
                       PL_WEAPON_CELL (pl_cell_mount (cell), PL_N_WEAPON_COLUMNS - 1));
  if (cell >= PL_COLUMN_REACH && cell <= PL_COLUMN_AMMUNITION)
    return has_any (type, PL_COLUMN_REACH, PL_COLUMN_AMMUNITION);

  return cell == PL_COLUMN_PERIOD || cell == PL_COLUMN_MOVE
         || (cell == PL_COLUMN_ARMOUR && type->kind == PL_KIND_VEHICLE);
}

/* Reads a cell of @type into @ratings, which may be the same. */
static gboolean
read_cell (const PlStandType *type, int cell, PlStandType *ratings)
{
  const char *written = pl_notation_get (type, cell);
  g_autofree char *text = NULL;
  const char *cursor;

  if (written == NULL)
    return !is_needed (type, cell);

  text = g_ascii_strdown (written, -1);
  cursor = g_strstrip (text);

  return get_column (cell)->read (
             &cursor, ratings, cell < PL_N_COLUMNS ? NULL : &ratings->weapons[pl_cell_mount (cell)])
         && *cursor == '\0';
}

gboolean
pl_notation_accepts (const PlStandType *type, int cell)
{
  return read_cell (type, cell, &(PlStandType){ .kind = type->kind });
}

gboolean
pl_notation_read (PlStandType *type, GError **error)
{
  if (type->profile != NULL)
    {
      pl_stand_type_read_profile (type);
      return TRUE;
    }

  type->size = 2;
  for (int mount = 0; mount < PL_N_MOUNTS; mount++)
    type->weapons[mount].pen = type->weapons[mount].heat_pen = PL_NONE;

  /* Last cell first, because the traits decide the flank armour. */
  for (int cell = PL_N_CELLS - 1; cell >= 0; cell--)
    if (!read_cell (type, cell, type))
      {
        const char *written = pl_notation_get (type, cell);

        g_set_error (
            error, PL_ERROR, PL_ERROR_NOTATION,
            /* Translators: a stand type, what was written, a column of the chart, and an example */
            _ ("%s has “%s” for its %s. Write it like “%s”."), type->name,
            written != NULL ? written : "",
            cell < PL_N_COLUMNS
                ? pl_vocabulary_name (&pl_columns, cell)
                : pl_vocabulary_name (&pl_weapon_columns, (int) pl_cell_weapon_column (cell)),
            get_column (cell)->example);
        return FALSE;
      }

  return TRUE;
}
