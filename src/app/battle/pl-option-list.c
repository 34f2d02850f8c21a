/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/pl-option-list.h"

#include <glib/gi18n.h>

#include "app/scenarios/pl-briefing.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-phrasebook.h"

#include "narrate/pl-briefing-words.h"

struct _PlOptionList
{
  PlPage parent_instance;

  AdwExpanderRow *optional;
  AdwExpanderRow *rulings;

  const PlRuleSet *rules; /* that the rows are for */
  GPtrArray *switches;    /* for each option */
  int index;              /* of the scenario, or PL_NONE for the next */
};

G_DEFINE_FINAL_TYPE (PlOptionList, pl_option_list, PL_TYPE_PAGE)

static AdwExpanderRow *
get_group (PlOptionList *self, int option)
{
  return pl_phrase (self->rules, PL_TOPIC_OPTION, option)->is_ruling ? self->rulings
                                                                     : self->optional;
}

static guint
get_index (PlOptionList *self, const PlCampaign *campaign)
{
  return self->index != PL_NONE ? (guint) self->index
                                : (guint) pl_campaign_find_scenario (
                                    campaign, pl_campaign_current_scenario (campaign)->id);
}

static void
switched (PlOptionList *self, GParamSpec *pspec, GtkSwitch *toggle)
{
  const PlCampaign *shown = pl_page_get_campaign (PL_PAGE (self));
  guint index = get_index (self, shown);
  PlCampaign *campaign;
  PlScenario *scenario;
  guint option;

  /* A switch moves on for a moment after a click, and the battle may have begun by then. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self))
      || !g_ptr_array_find (self->switches, toggle, &option)
      || gtk_switch_get_active (toggle)
             == pl_scenario_has_option (pl_campaign_scenario (shown, index), (int) option))
    return;

  scenario = pl_scenario_copy (pl_campaign_scenario (shown, index));
  pl_scenario_set_option (scenario, (int) option, gtk_switch_get_active (toggle));
  campaign = pl_campaign_copy (shown);
  pl_campaign_replace_scenario (campaign, index, scenario);
  pl_campaign_model_commit (pl_page_get_model (PL_PAGE (self)), campaign);
}

static void
build_rows (PlOptionList *self, const PlRuleSet *rules)
{
  for (guint i = 0; i < self->switches->len; i++)
    adw_expander_row_remove (
        get_group (self, (int) i),
        gtk_widget_get_ancestor (g_ptr_array_index (self->switches, i), ADW_TYPE_ACTION_ROW));
  g_ptr_array_set_size (self->switches, 0);
  self->rules = rules;

  for (int option = 0; option < rules->topics[PL_TOPIC_OPTION].n_terms; option++)
    {
      g_autofree char *text = pl_briefing_words_option (rules, option);
      AdwActionRow *row = pl_row_new (pl_phrase_label (rules, PL_TOPIC_OPTION, option), text);
      GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);

      g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (switched), self);
      g_ptr_array_add (self->switches, toggle);
      adw_action_row_add_suffix (row, toggle);
      adw_action_row_set_activatable_widget (row, toggle);
      adw_expander_row_add_row (get_group (self, option), GTK_WIDGET (row));
    }
}

static void
update_group (PlOptionList *self, AdwExpanderRow *group, const PlScenario *scenario)
{
  g_autofree char *tally = NULL;
  int n_options = 0;
  int n_on = 0;

  for (int option = 0; option < (int) self->switches->len; option++)
    if (get_group (self, option) == group)
      {
        n_options++;
        n_on += pl_scenario_has_option (scenario, option);
        gtk_switch_set_active (g_ptr_array_index (self->switches, option),
                               pl_scenario_has_option (scenario, option));
      }

  tally = g_strdup_printf (ngettext ("%d of %d on", "%d of %d on", n_on), n_on, n_options);
  adw_expander_row_set_subtitle (group, tally);
  gtk_widget_set_visible (GTK_WIDGET (group), n_options > 0);
}

/* The rows stay as they are, so that a change moves nothing on the page. */
static void
pl_option_list_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlOptionList *self = PL_OPTION_LIST (page);

  if (self->rules != pl_rule_set_of (campaign))
    build_rows (self, pl_rule_set_of (campaign));

  update_group (self, self->optional, pl_campaign_scenario (campaign, get_index (self, campaign)));
  update_group (self, self->rulings, pl_campaign_scenario (campaign, get_index (self, campaign)));
}

void
pl_option_list_show_scenario (PlOptionList *self, guint index)
{
  self->index = (int) index;
  if (pl_page_is_current (PL_PAGE (self)))
    pl_option_list_refresh (PL_PAGE (self), pl_page_get_campaign (PL_PAGE (self)));
  else
    pl_page_forget (PL_PAGE (self));
}

static void
pl_option_list_finalize (GObject *object)
{
  g_ptr_array_unref (PL_OPTION_LIST (object)->switches);

  G_OBJECT_CLASS (pl_option_list_parent_class)->finalize (object);
}

static void
pl_option_list_class_init (PlOptionListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_option_list_finalize;
  PL_PAGE_CLASS (klass)->refresh = pl_option_list_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("option-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlOptionList, optional);
  gtk_widget_class_bind_template_child (widget_class, PlOptionList, rulings);
}

static void
pl_option_list_init (PlOptionList *self)
{
  self->switches = g_ptr_array_new ();
  self->index = PL_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
}
