/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-force-outline.h"

struct _PlForceOutline
{
  GObject parent_instance;

  GArray *ids;
  GHashTable *items;  /* by id. A selection model needs the same object each time it asks. */
  GHashTable *states; /* from an id to whether it is open, where that has been set */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PlForceOutline,
                               pl_force_outline,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

gboolean
pl_force_outline_is_open (PlForceOutline *self, const PlElement *element)
{
  gpointer state;

  if (g_hash_table_lookup_extended (self->states, GINT_TO_POINTER (element->id), NULL, &state))
    return GPOINTER_TO_INT (state);

  return element->tier < PL_TIER_UNIT;
}

void
pl_force_outline_set_open (PlForceOutline *self, PlId id, gboolean is_open)
{
  g_hash_table_insert (self->states, GINT_TO_POINTER (id), GINT_TO_POINTER (is_open));
}

void
pl_force_outline_reveal (PlForceOutline *self, const PlElement *element)
{
  if (element->tier > PL_TIER_SIDE)
    pl_force_outline_set_open (self, element->side->id, TRUE);
  if (element->tier > PL_TIER_FORMATION && element->formation != NULL)
    pl_force_outline_set_open (self, element->formation->id, TRUE);
  if (element->tier > PL_TIER_UNIT)
    pl_force_outline_set_open (self, element->unit->id, TRUE);
}

static gboolean
has_unit_of (const PlElement *element, const char *player)
{
  for (guint i = 0; element->unit == NULL && i < element->side->units->len; i++)
    {
      const PlUnit *unit = g_ptr_array_index (element->side->units, i);

      if ((element->formation == NULL || unit->formation == element->formation)
          && g_strcmp0 (unit->player, player) == 0)
        return TRUE;
    }

  return element->unit != NULL && g_strcmp0 (element->unit->player, player) == 0;
}

static void
add_lines (PlForceOutline *self, const PlElement *element, const char *player)
{
  g_autoptr (GArray) children =
      pl_force_outline_is_open (self, element) ? pl_element_list_children (element) : NULL;

  if (player != NULL && !has_unit_of (element, player))
    return;

  g_array_append_val (self->ids, element->id);
  for (guint i = 0; children != NULL && i < children->len; i++)
    add_lines (self, &g_array_index (children, PlElement, i), player);
}

/* Only the lines between the first and the last that differ are announced, so that the list keeps
 * its place and its focus. */
void
pl_force_outline_show (PlForceOutline *self, const PlRoster *roster, const char *player)
{
  g_autoptr (GArray) old = g_steal_pointer (&self->ids);
  guint same_at_start = 0;
  guint same_at_end = 0;
  guint shorter;

  self->ids = g_array_new (FALSE, FALSE, sizeof (PlId));
  for (guint i = 0; i < roster->sides->len; i++)
    {
      PlElement side = pl_element_of_side (g_ptr_array_index (roster->sides, i));

      add_lines (self, &side, player);
    }

  shorter = MIN (old->len, self->ids->len);
  while (same_at_start < shorter
         && g_array_index (old, PlId, same_at_start)
                == g_array_index (self->ids, PlId, same_at_start))
    same_at_start++;
  while (same_at_start + same_at_end < shorter
         && g_array_index (old, PlId, old->len - 1 - same_at_end)
                == g_array_index (self->ids, PlId, self->ids->len - 1 - same_at_end))
    same_at_end++;

  if (same_at_start < MAX (old->len, self->ids->len))
    g_list_model_items_changed (G_LIST_MODEL (self), same_at_start,
                                old->len - same_at_start - same_at_end,
                                self->ids->len - same_at_start - same_at_end);
}

PlId
pl_force_outline_get_id (PlForceOutline *self, guint position)
{
  return g_array_index (self->ids, PlId, position);
}

PlId
pl_force_outline_item_id (gpointer item)
{
  return GPOINTER_TO_INT (g_object_get_data (item, "id"));
}

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return PL_FORCE_OUTLINE (model)->ids->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  PlForceOutline *self = PL_FORCE_OUTLINE (model);
  gpointer id;
  GObject *item;

  if (position >= self->ids->len)
    return NULL;

  id = GINT_TO_POINTER (pl_force_outline_get_id (self, position));
  item = g_hash_table_lookup (self->items, id);
  if (item == NULL)
    {
      item = g_object_new (G_TYPE_OBJECT, NULL);
      g_object_set_data (item, "id", id);
      g_hash_table_insert (self->items, id, item);
    }

  return g_object_ref (item);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
pl_force_outline_finalize (GObject *object)
{
  PlForceOutline *self = PL_FORCE_OUTLINE (object);

  g_array_unref (self->ids);
  g_hash_table_unref (self->items);
  g_hash_table_unref (self->states);

  G_OBJECT_CLASS (pl_force_outline_parent_class)->finalize (object);
}

static void
pl_force_outline_class_init (PlForceOutlineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_force_outline_finalize;
}

static void
pl_force_outline_init (PlForceOutline *self)
{
  self->ids = g_array_new (FALSE, FALSE, sizeof (PlId));
  self->items = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->states = g_hash_table_new (NULL, NULL);
}

PlForceOutline *
pl_force_outline_new (void)
{
  return g_object_new (PL_TYPE_FORCE_OUTLINE, NULL);
}
