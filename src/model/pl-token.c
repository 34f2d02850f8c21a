/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-token.h"

PlToken
pl_token_make (int kind, int side, int number, PlPoint at)
{
  PlToken token = { kind, side, number, at };

  for (int i = 0; i < PL_MAX_FIELDS; i++)
    token.facts[i] = PL_NONE;

  return token;
}

PlToken
pl_token_disguise (const PlToken *self)
{
  return pl_token_make (self->kind, self->side, self->number, self->at);
}

void
pl_token_set_name (PlToken *self, const char *name)
{
  gsize length = 0;

  memset (self->name, 0, sizeof self->name);

  for (; *name != '\0' && length + (g_utf8_next_char (name) - name) < sizeof self->name;
       name = g_utf8_next_char (name))
    {
      gunichar character = g_utf8_get_char (name);
      gboolean is_forbidden =
          g_unichar_iscntrl (character) || character == 0xfffe || character == 0xffff;

      length += g_unichar_to_utf8 (is_forbidden ? ' ' : character, self->name + length);
    }
}

void
pl_token_get_facts (const PlToken *self, int facts[PL_MAX_FIELDS])
{
  for (int i = 0; i < PL_MAX_FIELDS; i++)
    facts[i] = self->facts[i];
}

gboolean
pl_token_has_stand (const PlToken *self, int stand)
{
  for (int i = 0; i < self->n_stands; i++)
    if (self->stands[i] == stand)
      return TRUE;

  return FALSE;
}

PlOutline
pl_token_outline (const PlToken *self, PlPoint corners[4])
{
  pl_rectangle_corners (self->at, self->facing, self->length, self->width, corners);

  return pl_outline_make (corners, 4, TRUE);
}
