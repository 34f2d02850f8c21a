/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/campaign/pl-depot-dialogs.h"

#include <glib/gi18n.h>

#include "app/pl-amendment.h"
#include "app/pl-page.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-form.h"
#include "app/widgets/pl-parts.h"
#include "base/pl-error.h"
#include "document/pl-type-library.h"
#include "narrate/pl-force-words.h"
#include "narrate/pl-phrasebook.h"
#include "rules/campaign/pl-depot.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/campaign/pl-strength.h"

typedef struct
{
  const PlCampaign *campaign;
  const PlUnit *unit;
  PlCatalogue *library; /* owned: what is on offer */
  gboolean is_refit;
  int old;  /* in the campaign's catalogue */
  int type; /* in the library */
  AdwActionRow *price;
} Purchase;

static void
free_purchase (gpointer data)
{
  pl_catalogue_unref (((Purchase *) data)->library);
  g_free (data);
}

/* A new stand has the rating and the duties of one of its own type, or else of the first. */
static const PlStand *
find_model (const Purchase *self)
{
  const char *id = pl_catalogue_get (self->library, self->type)->id;
  const PlStand *model = g_ptr_array_index (self->unit->stands, 0);

  for (guint i = 0; i < self->unit->stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (self->unit->stands, i);

      if (g_str_equal (pl_catalogue_get (self->campaign->catalogue, stand->type)->id, id))
        model = stand;
    }

  return model;
}

static void
show_price (gpointer data, gsize member)
{
  const Purchase *self = data;
  const PlStandType *type = pl_catalogue_get (self->library, self->type);
  int price = self->is_refit ? pl_depot_price_refit (self->campaign, self->unit, self->old, type)
                             : pl_depot_price (type, find_model (self));
  g_autofree char *text = g_strdup_printf (
      ngettext ("Costs %d point, of %d in hand", "Costs %d points, of %d in hand", price), price,
      pl_ledger_balance (self->campaign->ledger, self->unit->side->id));

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->price), text);
}

static PlCampaign *
purchase (const PlCampaign *campaign, gconstpointer data, GError **error)
{
  const Purchase *self = data;
  const PlStandType *type = pl_catalogue_get (self->library, self->type);

  return self->is_refit ? pl_depot_refit (campaign, self->unit, self->old, type, error)
                        : pl_depot_buy (campaign, find_model (self), type, error);
}

static void
offer (PlCatalogue *offers, const PlStandType *type, int year)
{
  if (pl_catalogue_find_nearest (offers, type->id, year) == PL_NONE)
    pl_catalogue_append (offers, type);
}

/* The unit's own types, then the rest of their nation's, and then everyone else's. */
static PlCatalogue *
list_offers (const PlCampaign *campaign, const PlUnit *unit, const PlCatalogue *library)
{
  PlCatalogue *offers = pl_catalogue_new ();

  for (guint i = 0; i < unit->stands->len; i++)
    offer (offers,
           pl_catalogue_get (campaign->catalogue,
                             ((const PlStand *) g_ptr_array_index (unit->stands, i))->type),
           campaign->year);

  for (int pass = 0; pass < 2; pass++)
    for (int i = 0; i < (int) library->types->len; i++)
      {
        const PlStandType *type = pl_catalogue_get (library, i);
        int own = pl_campaign_find_type (campaign, type->id);

        if (pl_stand_type_serves_in (type, campaign->year)
            && pl_catalogue_find (library, type->id, campaign->year) == i
            && (pass > 0 || g_strcmp0 (type->nation, pl_catalogue_get (offers, 0)->nation) == 0))
          offer (offers, own != PL_NONE ? pl_catalogue_get (campaign->catalogue, own) : type,
                 campaign->year);
      }

  return offers;
}

static void
add_old_types (PlForm *form, Purchase *self, const GArray *counts)
{
  AdwActionRow *row = pl_form_add_choice (form, _ ("Give up"), offsetof (Purchase, old));

  pl_choice_row_begin (row);
  for (guint i = 0; i < counts->len; i++)
    {
      g_autofree char *label =
          pl_force_words_count (self->campaign, &g_array_index (counts, PlTypeCount, i));

      pl_choice_row_add (row, label, GINT_TO_POINTER (g_array_index (counts, PlTypeCount, i).type));
    }
  pl_choice_row_end (row);
  self->old = g_array_index (counts, PlTypeCount, 0).type;
}

void
pl_depot_ask_purchase (GtkWidget *widget, const PlUnit *unit, gboolean is_refit)
{
  const PlCampaign *campaign = pl_page_find_campaign (widget);
  g_auto (PlStrength) strength = pl_strength_of_stands (campaign, unit->stands);
  g_autoptr (GError) error = NULL;
  g_autoptr (PlCatalogue) library = pl_type_library_load (campaign->rules, &error);
  g_autofree char *heading = g_strdup_printf (
      is_refit ? _ ("Swap Equipment in %s")
               : pl_phrase_idiom (pl_rule_set_of (campaign), N_ ("Buy a Stand for %s")),
      unit->name);
  AdwActionRow *row;
  Purchase *self;
  PlForm *form;

  if (library == NULL || (is_refit && strength.types->len == 0))
    {
      pl_widget_announce (widget,
                          library == NULL ? error->message : _ ("That unit has no stands left"));
      return;
    }

  self = g_new (Purchase, 1);
  *self = (Purchase){ campaign, unit, list_offers (campaign, unit, library), is_refit,
                      .price = pl_row_new ("", NULL) };
  form = pl_form_new_owning (self, free_purchase, show_price);
  if (is_refit)
    add_old_types (form, self, strength.types);

  row = pl_form_add_choice (form, is_refit ? _ ("In exchange for") : _ ("Type"),
                            offsetof (Purchase, type));
  pl_choice_row_begin (row);
  for (int i = 0; i < (int) self->library->types->len; i++)
    {
      const PlStandType *type = pl_catalogue_get (self->library, i);
      g_autofree char *label = g_strdup_printf (
          "%s · %d", type->name, pl_depot_price (type, g_ptr_array_index (unit->stands, 0)));

      pl_choice_row_add (row, label, GINT_TO_POINTER (i));
    }
  pl_choice_row_end (row);
  pl_form_add_row (form, GTK_WIDGET (self->price));
  show_price (self, 0);

  pl_amendment_ask (
      widget, heading,
      is_refit ? _ (
          "The crews keep their experience. You pay the difference in price, and get nothing back for cheaper equipment.")
               : _ ("It arrives untried."),
      form, is_refit ? _ ("_Swap") : _ ("_Buy"), purchase);
}

typedef struct
{
  const PlUnit *unit;
  PlId host;
} Merger;

static PlCampaign *
merge (const PlCampaign *campaign, gconstpointer data, GError **error)
{
  const Merger *self = data;

  if (self->host == 0)
    {
      g_set_error_literal (error, PL_ERROR, PL_ERROR_REFUSED, _ ("Every other unit is in battle."));
      return NULL;
    }

  return pl_depot_merge (campaign, self->unit, pl_roster_find_unit (campaign->roster, self->host),
                         error);
}

void
pl_depot_ask_merge (GtkWidget *widget, const PlUnit *unit)
{
  const GPtrArray *units = unit->side->units;
  g_autofree char *heading = g_strdup_printf (_ ("Merge %s"), unit->name);
  AdwActionRow *row;
  Merger *self;
  PlForm *form;

  if (units->len < 2)
    {
      pl_widget_announce (widget, _ ("This side has no other unit"));
      return;
    }

  self = g_new (Merger, 1);
  form = pl_form_new_owning (self, g_free, NULL);
  row = pl_form_add_choice (form, _ ("Into"), offsetof (Merger, host));
  pl_choice_row_begin (row);
  for (guint i = 0; i < units->len; i++)
    {
      const PlUnit *host = g_ptr_array_index (units, i);

      if (host != unit && pl_engagement_find (pl_page_find_campaign (widget), host) == NULL)
        pl_choice_row_add (row, host->name, GINT_TO_POINTER (host->id));
    }
  pl_choice_row_end (row);
  *self = (Merger){ unit, GPOINTER_TO_INT (pl_choice_row_get (row)) };

  pl_amendment_ask (
      widget, heading,
      _ ("Its stands move with their experience. The unit stays on the roster, with its losses and its record."),
      form, _ ("_Merge"), merge);
}
