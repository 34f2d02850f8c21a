/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/campaign/pl-depot-page.h"

#include <glib/gi18n.h>

#include "app/campaign/pl-depot-dialogs.h"
#include "app/campaign/pl-ruling-dialogs.h"
#include "app/pl-side-window.h"
#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-switch-row.h"
#include "draw/pl-counter.h"
#include "narrate/pl-force-words.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-phrasebook.h"
#include "rules/campaign/pl-depot.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/campaign/pl-strength.h"

struct _PlDepotPage
{
  PlPage parent_instance;

  AdwBin *sides;
  GtkLabel *balance;
  GtkBox *gaps;
  GtkBox *units;
  GtkBox *accounts;

  int side; /* its index */
};

G_DEFINE_FINAL_TYPE (PlDepotPage, pl_depot_page, PL_TYPE_PAGE)

static const PlSide *
get_side (PlDepotPage *self)
{
  return g_ptr_array_index (pl_page_get_campaign (PL_PAGE (self))->roster->sides, self->side);
}

static void
fill_gaps (PlDepotPage *self, const PlCampaign *campaign, int balance)
{
  g_autoptr (GPtrArray) gaps = pl_depot_list_gaps (campaign, get_side (self));
  GtkListBox *list = pl_section_append (self->gaps, _ ("Losses to Replace"));

  for (guint i = 0; i < gaps->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (gaps, i);
      const PlStandType *type = pl_catalogue_get (campaign->catalogue, stand->type);
      PlCounter counter = pl_counter_for_roster (campaign, stand);
      AdwActionRow *row = pl_stand_row_new (stand->name, type, &counter);
      g_autofree char *label = g_strdup_printf (_ ("Replace for %d"), pl_depot_price (type, stand));
      g_autofree char *name = g_strdup_printf (_ ("Replace %s"), stand->name);
      GtkWidget *button =
          pl_action_button_new (label, "depot.replace", g_variant_new_int32 (stand->id));

      pl_widget_set_label (button, name);
      pl_row_set_subtitle (row, stand->unit->name);
      adw_action_row_add_suffix (row, button);
      gtk_list_box_append (list, GTK_WIDGET (row));
      gtk_widget_set_sensitive (GTK_WIDGET (row), pl_depot_price (type, stand) <= balance);
    }

  if (gaps->len == 0)
    gtk_list_box_append (list, GTK_WIDGET (pl_row_new (_ ("No gaps to fill"), NULL)));
  else
    gtk_box_append (self->gaps,
                    pl_text_new (_ ("New stands arrive untried, and can lower their unit’s level."),
                                 "caption dim-label"));
}

static GtkWidget *
unit_menu_new (const PlUnit *unit)
{
  const char *const items[][2] = { { _ ("_Buy a Stand…"), "depot.buy" },
                                   { _ ("_Swap Equipment…"), "depot.refit" },
                                   { _ ("_Merge into Another Unit…"), "depot.merge" },
                                   { _ ("_Referee’s Ruling…"), "depot.rule" } };
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autofree char *name = g_strdup_printf (_ ("Change %s"), unit->name);
  GtkWidget *button;

  for (gsize i = 0; i < G_N_ELEMENTS (items); i++)
    {
      g_autofree char *action = g_strdup_printf ("%s(%d)", items[i][1], unit->id);

      g_menu_append (menu, items[i][0], action);
    }

  button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Change"), "menu-model", menu, "valign",
                         GTK_ALIGN_CENTER, NULL);
  pl_widget_set_label (button, name);

  return button;
}

static void
fill_units (PlDepotPage *self, const PlCampaign *campaign)
{
  const GPtrArray *units = get_side (self)->units;
  GtkListBox *list = pl_section_append (self->units, _ ("Units"));

  for (guint i = 0; i < units->len; i++)
    {
      const PlUnit *unit = g_ptr_array_index (units, i);
      g_auto (PlStrength) strength = pl_strength_of_stands (campaign, unit->stands);
      g_autoptr (GString) state = g_string_new (pl_force_words_quality (&strength));
      AdwActionRow *row;

      pl_history_words_join (state, pl_force_words_contents (campaign, &strength));
      if (strength.n_repairing > 0)
        pl_history_words_join (
            state, g_strdup_printf (pl_phrase_idiom (strength.rules, N_ ("%d in repair")),
                                    strength.n_repairing));
      row = pl_row_new (unit->name, state->str);
      if (pl_engagement_find (campaign, unit) != NULL)
        adw_action_row_add_suffix (row, pl_line_new (_ ("In battle"), "dim-label"));
      else if (unit->stands->len > 0)
        adw_action_row_add_suffix (row, unit_menu_new (unit));
      gtk_list_box_append (list, GTK_WIDGET (row));
    }
}

static void
fill_accounts (PlDepotPage *self, const PlCampaign *campaign)
{
  GtkListBox *list = pl_section_append (self->accounts, _ ("Accounts"));
  const PlEntry *entry;

  for (guint i = 0; (entry = pl_ledger_next (campaign->ledger, get_side (self)->id, &i)) != NULL;)
    if (entry->kind == PL_ENTRY_POINTS)
      {
        const PlBattle *battle = pl_campaign_find_numbered_battle (campaign, entry->battle);
        g_autofree char *points = g_strdup_printf ("%+d", entry->points);
        AdwActionRow *row =
            pl_row_new (battle != NULL        ? battle->setting.scenario->title
                        : entry->note != NULL ? entry->note
                                              : _ ("Between battles"),
                        pl_history_words_cause (pl_rule_set_of (campaign), entry->cause));

        adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_LABEL, "label", points, NULL));
        gtk_list_box_prepend (list, GTK_WIDGET (row));
      }

  if (gtk_list_box_get_row_at_index (list, 0) == NULL)
    gtk_list_box_append (
        list, GTK_WIDGET (pl_row_new (_ ("Nothing yet"), _ ("Results and losses earn points"))));
}

static void
show_side (PlDepotPage *self)
{
  const PlCampaign *campaign = pl_page_get_campaign (PL_PAGE (self));
  int balance = pl_ledger_balance (campaign->ledger, get_side (self)->id);
  g_autofree char *text = g_strdup_printf (
      ngettext ("%d replacement point", "%d replacement points", ABS (balance)), balance);

  gtk_label_set_text (self->balance, text);
  pl_switch_row_set (adw_bin_get_child (self->sides), self->side);
  pl_container_clear (self->gaps);
  pl_container_clear (self->units);
  pl_container_clear (self->accounts);
  fill_gaps (self, campaign, balance);
  fill_units (self, campaign);
  fill_accounts (self, campaign);
}

static void
pl_depot_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlDepotPage *self = PL_DEPOT_PAGE (page);
  const GPtrArray *sides = campaign->roster->sides;
  g_autofree const char **names = g_new0 (const char *, sides->len + 1);

  /* Undo can go back to before there were sides. */
  if (sides->len == 0)
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "window.close", NULL);
      return;
    }

  for (guint i = 0; i < sides->len; i++)
    names[i] = ((const PlSide *) g_ptr_array_index (sides, i))->name;
  adw_bin_set_child (self->sides, pl_switch_row_new (_ ("Side"), names, "depot.side", 0));
  self->side = MIN (self->side, (int) sides->len - 1);
  show_side (self);
}

static void
side_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_variant_get (parameter, "(ii)", NULL, &PL_DEPOT_PAGE (widget)->side);
  show_side (PL_DEPOT_PAGE (widget));
}

static void
replace_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  const PlCampaign *campaign = pl_page_find_campaign (widget);
  const PlStand *stand = pl_roster_find_stand (campaign->roster, g_variant_get_int32 (id));
  g_autoptr (GError) error = NULL;
  PlCampaign *changed =
      pl_depot_buy (campaign, stand, pl_catalogue_get (campaign->catalogue, stand->type), &error);

  if (changed != NULL)
    pl_campaign_model_commit (pl_page_find_model (widget), changed);
  else
    pl_widget_announce (widget, error->message);
}

static void
unit_activated (GtkWidget *widget, const char *action, GVariant *id)
{
  const PlUnit *unit =
      pl_roster_find_unit (pl_page_find_campaign (widget)->roster, g_variant_get_int32 (id));

  if (g_str_equal (action, "depot.rule"))
    pl_ruling_ask (widget, unit->name, unit->stands);
  else if (g_str_equal (action, "depot.merge"))
    pl_depot_ask_merge (widget, unit);
  else
    pl_depot_ask_purchase (widget, unit, g_str_equal (action, "depot.refit"));
}

static void
award_clicked (PlDepotPage *self)
{
  pl_ruling_ask_points (GTK_WIDGET (self), get_side (self));
}

static void
pl_depot_page_class_init (PlDepotPageClass *klass)
{
  static const char *const unit_actions[] = { "depot.buy", "depot.refit", "depot.merge",
                                              "depot.rule" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PL_PAGE_CLASS (klass)->refresh = pl_depot_page_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("depot-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlDepotPage, sides);
  gtk_widget_class_bind_template_child (widget_class, PlDepotPage, balance);
  gtk_widget_class_bind_template_child (widget_class, PlDepotPage, gaps);
  gtk_widget_class_bind_template_child (widget_class, PlDepotPage, units);
  gtk_widget_class_bind_template_child (widget_class, PlDepotPage, accounts);
  gtk_widget_class_bind_template_callback (widget_class, award_clicked);

  gtk_widget_class_install_action (widget_class, "depot.side", "(ii)", side_activated);
  gtk_widget_class_install_action (widget_class, "depot.replace", "i", replace_activated);
  for (gsize i = 0; i < G_N_ELEMENTS (unit_actions); i++)
    gtk_widget_class_install_action (widget_class, unit_actions[i], "i", unit_activated);
}

static void
pl_depot_page_init (PlDepotPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pl_depot_page_present (GtkWidget *widget)
{
  pl_side_window_allow_undo (pl_side_window_show (widget, pl_page_find_model (widget),
                                                  _ ("Between Battles"),
                                                  g_object_new (PL_TYPE_DEPOT_PAGE, NULL)));
}
