/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/campaign/pl-policy-page.h"

#include <glib/gi18n.h>

#include "app/pl-side-window.h"
#include "app/widgets/pl-form.h"
#include "app/widgets/pl-parts.h"
#include "base/pl-dice.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-phrasebook.h"
#include "rules/campaign/pl-depot.h"

#define MEMBER(name) offsetof (Values, policy.name)
#define N_FORMS 3

typedef struct
{
  PlPreset preset;
  PlPolicy policy;
} Values;

typedef struct
{
  gsize member;
  const char *title;
  const char *meaning; /* or NULL */
  int min, max;        /* a switch has neither */
  const char *zero;    /* or NULL */
} Rule;

static const Rule quality_rules[] = {
  { MEMBER (has_untried_penalty), N_ ("Untried troops"),
    N_ ("One level lower in their first battle (§5.2)") },
  { MEMBER (is_by_unit), N_ ("A unit fights at one level"),
    N_ ("The mean of its stands, which new ones dilute") },
  { MEMBER (has_experience), N_ ("Experience"), N_ ("Stands earn it, and are promoted") },
  { MEMBER (rout_needs), N_ ("A routed unit keeps its level on"),
    N_ ("It routs if it loses every stand, and some ran"), 0, PL_D6, N_ ("Always") },
  { 0 },
};
static const Rule experience_rules[] = {
  { MEMBER (for_fighting), N_ ("For fighting"), NULL, 0, PL_MAX_EXPERIENCE },
  { MEMBER (for_kill), N_ ("For each kill"), NULL, 0, PL_MAX_EXPERIENCE },
  { MEMBER (for_check), N_ ("For each check passed"), NULL, 0, PL_MAX_EXPERIENCE },
  { MEMBER (most_gain), N_ ("At most in one battle"), NULL, 0, PL_MAX_EXPERIENCE },
  { MEMBER (thresholds[PL_QUALITY_GREEN]), N_ ("From green to average"), NULL, 1,
    PL_MAX_EXPERIENCE },
  { MEMBER (thresholds[PL_QUALITY_AVERAGE]), N_ ("From average to veteran"), NULL, 1,
    PL_MAX_EXPERIENCE },
  { MEMBER (thresholds[PL_QUALITY_VETERAN]), N_ ("From veteran to elite"), NULL, 1,
    PL_MAX_EXPERIENCE },
  { 0 },
};
static const Rule recovery_rules[] = {
  { MEMBER (rally_needs), N_ ("A removed stand rallies on"),
    N_ ("For average troops; 1 less for each level above"), 0, PL_D6, N_ ("Always") },
  { MEMBER (recovery_needs), N_ ("A wreck is recovered on"),
    N_ ("By the side that holds the field; it misses a battle"), 0, PL_D6, N_ ("Never") },
  { MEMBER (resupply_needs), N_ ("Missiles are resupplied on"),
    N_ ("A stand that fails starts low on them"), 0, PL_D6, N_ ("Always") },
  { MEMBER (healing_needs), N_ ("A serious wound heals on"), N_ ("The man misses a battle"), 0,
    PL_D6, N_ ("Never") },
  { MEMBER (release_needs), N_ ("A prisoner is freed on"), NULL, 0, PL_D6, N_ ("Never") },
  { MEMBER (refund), N_ ("Points for losses, %"), N_ ("Of the price of what is lost for good"), 0,
    100, N_ ("None") },
  { MEMBER (top_up), N_ ("Top-up for the weaker side, %"), N_ ("Of how far it has fallen behind"),
    0, 100, N_ ("None") },
  { 0 },
};

struct _PlPolicyPage
{
  PlPage parent_instance;

  GtkBox *columns;

  PlForm *forms[N_FORMS];
  Values values;
};

G_DEFINE_FINAL_TYPE (PlPolicyPage, pl_policy_page, PL_TYPE_PAGE)

static void
changed (gpointer data, gsize member)
{
  PlPolicyPage *self = data;

  if (member == offsetof (Values, preset))
    pl_policy_apply_preset (&self->values.policy, self->values.preset);
  pl_campaign_model_commit (
      pl_page_get_model (data),
      pl_depot_set_policy (pl_page_get_campaign (data), &self->values.policy));
}

static void
pl_policy_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlPolicyPage *self = PL_POLICY_PAGE (page);

  self->values = (Values){ pl_policy_find_preset (&campaign->policy), campaign->policy };

  /* Rules that have never had experience have no figures for it either. */
  if (campaign->policy.thresholds[0] == 0)
    {
      pl_policy_apply_preset (&self->values.policy, PL_PRESET_BY_THE_BOOK);
      self->values.policy.has_untried_penalty = campaign->policy.has_untried_penalty;
      self->values.policy.rout_needs = campaign->policy.rout_needs;
    }

  for (int i = 0; i < N_FORMS; i++)
    pl_form_update (self->forms[i], NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->forms[1]), campaign->policy.has_experience);
}

static const char *
name_preset (int preset)
{
  return pl_history_words_preset ((PlPreset) preset);
}

static PlForm *
add_column (PlPolicyPage *self, const PlRuleSet *game, const char *heading, const Rule *rules)
{
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  PlForm *form = pl_form_new_for (&self->values, changed, self);

  if (rules == quality_rules && !game->has_figures)
    pl_form_add_terms (form, _ ("Preset"), offsetof (Values, preset), PL_PRESET_OWN + 1,
                       name_preset);

  for (const Rule *rule = rules; rule->title != NULL; rule++)
    {
      GtkWidget *row =
          rule->max == 0
              ? pl_form_add_switch (form, pl_phrase_idiom (game, rule->title), rule->member)
              : pl_form_add_int (form, pl_phrase_idiom (game, rule->title), rule->member, rule->min,
                                 rule->max, rule->zero != NULL ? _ (rule->zero) : NULL);

      if (rule->meaning != NULL)
        pl_row_set_subtitle (ADW_ACTION_ROW (row), pl_phrase_idiom (game, rule->meaning));
    }

  if (rules == recovery_rules)
    {
      pl_form_show_row (form, MEMBER (healing_needs), game->has_figures);
      pl_form_show_row (form, MEMBER (release_needs), game->has_figures);
    }

  gtk_box_append (column, pl_line_new (heading, "heading"));
  gtk_box_append (column, GTK_WIDGET (form));
  gtk_box_append (self->columns, GTK_WIDGET (column));

  return form;
}

static void
pl_policy_page_class_init (PlPolicyPageClass *klass)
{
  PL_PAGE_CLASS (klass)->refresh = pl_policy_page_refresh;

  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               PL_RESOURCE ("policy-page.ui"));
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), PlPolicyPage, columns);
}

static void
pl_policy_page_init (PlPolicyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pl_policy_page_present (GtkWidget *widget)
{
  const PlRuleSet *game = pl_rule_set_of (pl_page_find_campaign (widget));
  PlPolicyPage *self = g_object_new (PL_TYPE_POLICY_PAGE, NULL);
  PlSideWindow *window;

  self->forms[0] = add_column (self, game, _ ("Troop Quality"), quality_rules);
  self->forms[1] = add_column (self, game, _ ("Experience Earned and Needed"), experience_rules);
  self->forms[2] = add_column (self, game, _ ("After Each Battle"), recovery_rules);
  window = pl_side_window_show (widget, pl_page_find_model (widget), _ ("Campaign Rules"),
                                GTK_WIDGET (self));

  pl_side_window_allow_undo (window);
  gtk_window_set_default_size (GTK_WINDOW (window), 1240, 520);
}
