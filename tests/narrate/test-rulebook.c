/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-rulebook.h"
#include "rules/fft2/pl-fft2.h"
#include "rules/fof/pl-fof.h"

static const char sample[] = "# Rules\n\n"
                             "## 7 Terrain\n\nGround <&> cover,\nas in §7.1.\n\n"
                             "### 7.1 Woods\n\n- *Light*, **heavy `a*b*`**\n  or none\n- 2 * 3\n\n"
                             "### 7.12 Swamp\n\nVehicles get stuck.\n\n"
                             "## 1:1 play\n";

static const PlParagraph *
paragraph_of (const GPtrArray *sections, guint section, guint paragraph)
{
  return &g_array_index (((const PlSection *) g_ptr_array_index (sections, section))->paragraphs,
                         PlParagraph, paragraph);
}

static void
test_markdown_becomes_markup (void)
{
  g_autoptr (GPtrArray) sections = pl_rulebook_parse (sample);
  const PlSection *swamp = g_ptr_array_index (sections, 3);
  const PlSection *unnumbered = g_ptr_array_index (sections, 4);

  g_assert_cmpstr (swamp->number, ==, "7.12");
  g_assert_cmpstr (swamp->title, ==, "Swamp");
  g_assert_cmpint (swamp->depth, ==, 1);
  g_assert_cmpstr (unnumbered->title, ==, "1:1 play");

  g_assert_cmpstr (paragraph_of (sections, 1, 0)->markup, ==,
                   "Ground &lt;&amp;&gt; cover, as in <a href=\"section:7.1\">§7.1</a>.");
  g_assert_true (paragraph_of (sections, 2, 0)->is_bullet);
  g_assert_cmpstr (paragraph_of (sections, 2, 0)->markup, ==,
                   "<i>Light</i>, <b>heavy <tt>a*b*</tt></b> or none");
  g_assert_cmpstr (paragraph_of (sections, 2, 1)->markup, ==, "2 * 3");
}

static void
test_a_missing_section_gives_the_one_around_it (void)
{
  g_autoptr (GPtrArray) sections = pl_rulebook_parse (sample);

  g_assert_cmpint (pl_rulebook_find (sections, "7.12"), ==, 3);
  g_assert_cmpint (pl_rulebook_find (sections, "7.12.4"), ==, 3);
  g_assert_cmpint (pl_rulebook_find (sections, "7.13"), ==, 1);
  g_assert_cmpint (pl_rulebook_find (sections, "71"), ==, PL_NONE);
}

static void
test_search_takes_numbers_and_words (void)
{
  g_autoptr (GPtrArray) sections = pl_rulebook_parse (sample);
  const PlSection *swamp = g_ptr_array_index (sections, 3);

  g_assert_true (pl_section_matches (swamp, ""));
  g_assert_true (pl_section_matches (swamp, "§7.1"));
  g_assert_true (pl_section_matches (swamp, " STUCK swa"));
  g_assert_false (pl_section_matches (swamp, "12"));
  g_assert_false (pl_section_matches (swamp, "stuck woods"));
}

static void
test_a_name_stays_text_beside_a_link (void)
{
  g_autofree char *markup = pl_rulebook_link_citations ("<b>*A* & B</b> § (§6.1)");

  g_assert_cmpstr (markup, ==,
                   "&lt;b&gt;*A* &amp; B&lt;/b&gt; § (<a href=\"section:6.1\">§6.1</a>)");
}

static void
test_every_cited_section_has_a_heading (gconstpointer data)
{
  const PlRuleSet *rules = data;

  g_autoptr (GPtrArray) sections = pl_rulebook_load ();
  g_autoptr (GString) missing = g_string_new (NULL);

  for (PlTopic topic = 0; topic < PL_N_TOPICS; topic++)
    for (int i = 0; i < rules->topics[topic].n_terms; i++)
      {
        const PlTerm *term = pl_rule_set_term (rules, topic, i);
        int found = term->section != NULL ? pl_rulebook_find (sections, term->section) : PL_NONE;
        const PlSection *section = found != PL_NONE ? g_ptr_array_index (sections, found) : NULL;

        if (g_strcmp0 (term->section, section != NULL ? section->number : NULL) != 0)
          g_string_append_printf (missing, "%s (%s) ", term->section, term->name);
      }

  g_assert_cmpstr (missing->str, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rulebook/markdown-becomes-markup", test_markdown_becomes_markup);
  g_test_add_func ("/rulebook/a-missing-section-gives-the-one-around-it",
                   test_a_missing_section_gives_the_one_around_it);
  g_test_add_func ("/rulebook/search-takes-numbers-and-words", test_search_takes_numbers_and_words);
  g_test_add_func ("/rulebook/a-name-stays-text-beside-a-link",
                   test_a_name_stays_text_beside_a_link);
  g_test_add_data_func ("/rulebook/every-cited-section-has-a-heading/fft2", &pl_fft2,
                        test_every_cited_section_has_a_heading);
  g_test_add_data_func ("/rulebook/every-cited-section-has-a-heading/fof", &pl_fof,
                        test_every_cited_section_has_a_heading);

  return g_test_run ();
}
