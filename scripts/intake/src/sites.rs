//! How each judge's URLs become ids, and back. A site that is not here still gets an id.

use regex_lite::Regex;

use crate::address::{Address, slug};

/// A pattern, which ignores case, and what its groups are put into.
type Rewrite = (&'static str, &'static str);

struct Site {
    domains: &'static [&'static str],
    /// From what follows the host to the id.
    ids: &'static [Rewrite],
    /// From an id to the URL. `^` after a group puts it in upper case, and `~` in snake case.
    pages: &'static [Rewrite],
}

#[rustfmt::skip]
const SITES: &[Site] = &[
    Site {
        domains: &["acmicpc.net"],
        ids: &[(r"/(?:problem/|submit/)?(\d+)", "boj-{1}"), (r"/contest/problem/(\d+)/(\d+)", "boj-contest{1}-{2}")],
        pages: &[(r"boj-(\d+)", "https://www.acmicpc.net/problem/{1}")],
    },
    Site {
        domains: &["atcoder.jp"],
        ids: &[(r"/contests/[\w-]+/tasks/(\w+)", "atcoder-{1}")],
        pages: &[(r"atcoder-([a-z0-9-]+)-([a-z]\d?)", "https://atcoder.jp/contests/{1}/tasks/{1~}_{2}")],
    },
    Site {
        domains: &["codeforces.com"],
        ids: &[
            (r"(?:/group/\w+)?/(?:contest|gym)/(\d+)/problem/([a-z]\d?)", "codeforces-{1}{2}"),
            (r"(?:/group/\w+)?/(?:contest|gym)/(\d+)/problem/(\w+)", "codeforces-{1}-{2}"),
            (r"/problemset/(?:problem|gymProblem)/(\d+)/([a-z]\d?)", "codeforces-{1}{2}"),
            (r"/problemset/(?:problem|gymProblem)/(\d+)/(\w+)", "codeforces-{1}-{2}"),
            (r"/problemsets/acmsguru/problem/\d+/(\d+)", "codeforces-sgu{1}"),
        ],
        pages: &[
            (r"codeforces-(\d{6})([a-z]\d?)", "https://codeforces.com/gym/{1}/problem/{2^}"),
            (r"codeforces-(\d+)([a-z]\d?)", "https://codeforces.com/contest/{1}/problem/{2^}"),
        ],
    },
    Site {
        domains: &["cses.fi"],
        ids: &[(r"/problemset/(?:task|submit|view)/(\d+)", "cses-{1}")],
        pages: &[(r"cses-(\d+)", "https://cses.fi/problemset/task/{1}")],
    },
    Site {
        domains: &["dmoj.ca"],
        ids: &[(r"/problem/(\w+)", "dmoj-{1}")],
        pages: &[(r"dmoj-([a-z0-9]+)", "https://dmoj.ca/problem/{1}")],
    },
    Site {
        domains: &["facebook.com"],
        ids: &[(r"/codingcompetitions/hacker-cup/(\d+)/([\w-]+)/problems/(\w+)", "hackercup-{1}-{2}-{3}")],
        pages: &[],
    },
    Site {
        domains: &["github.com"],
        ids: &[(r"/google/coding-competitions-archive/tree/\w+/(\w+)/(\d+)/(?:round_)?(\w+)/(\w+)", "{1}-{2}-{3}-{4}")],
        pages: &[],
    },
    Site {
        domains: &["hackerrank.com"],
        ids: &[(r"(?:/contests/[\w-]+)?/challenges/([\w-]+)", "hackerrank-{1}")],
        pages: &[(r"hackerrank-([a-z0-9-]+)", "https://www.hackerrank.com/challenges/{1}")],
    },
    Site {
        domains: &["hdu.edu.cn"],
        ids: &[
            (r"/.*pid=(\d+)&cid=(\d+)", "hdoj-{2}-{1}"),
            (r"/.*cid=(\d+)&pid=(\d+)", "hdoj-{1}-{2}"),
            (r"/showproblem\.php\?pid=(\d+)", "hdoj-{1}"),
        ],
        pages: &[(r"hdoj-(\d+)", "https://acm.hdu.edu.cn/showproblem.php?pid={1}")],
    },
    Site {
        domains: &["judge.yosupo.jp"],
        ids: &[(r"/problem/(\w+)", "library-checker-{1}")],
        pages: &[(r"library-checker-([a-z0-9-]+)", "https://judge.yosupo.jp/problem/{1~}")],
    },
    Site {
        domains: &["kattis.com"],
        ids: &[(r"(?:/[\w.-]+)*/problems/([\w.]+)", "kattis-{1}")],
        pages: &[(r"kattis-([a-z0-9]+)", "https://open.kattis.com/problems/{1}")],
    },
    Site {
        domains: &["luogu.com.cn", "luogu.com"],
        ids: &[(r"/problem/(?:show/)?([a-z]+[\d_]\w*)", "luogu-{1}")],
        pages: &[(r"luogu-([a-z]\d+)", "https://www.luogu.com.cn/problem/{1^}")],
    },
    Site {
        domains: &["onlinejudge.org"],
        ids: &[(r"/external/\d+/p?(\d+)\.(?:pdf|html)", "uva-{1}"), (r"/.*[?&]problem=(\d+)", "uva-page{1}")],
        pages: &[],
    },
    Site {
        domains: &["poj.org"],
        ids: &[(r"/problem\?id=(\d+)", "poj-{1}")],
        pages: &[(r"poj-(\d+)", "http://poj.org/problem?id={1}")],
    },
    Site {
        domains: &["spoj.com"],
        ids: &[(r"(?:/\w+)?/problems/(\w+)", "spoj-{1}")],
        pages: &[(r"spoj-([a-z0-9]+)", "https://www.spoj.com/problems/{1^}/")],
    },
    Site {
        domains: &["u-aizu.ac.jp"],
        ids: &[
            (r"/services/room\.html#(\w+)/problems/(\w+)", "aizu-{1}-{2}"),
            (r"/(?:problems/|onlinejudge/description\.jsp\?id=)(\w+)", "aizu-{1}"),
        ],
        pages: &[],
    },
    Site {
        domains: &["yukicoder.me"],
        ids: &[(r"/problems/no/(\d+)", "yukicoder-{1}"), (r"/problems/(\d+)", "yukicoder-id{1}")],
        pages: &[(r"yukicoder-(\d+)", "https://yukicoder.me/problems/no/{1}")],
    },
];

/// Pages that hold a whole contest: the domain, and a pattern of what follows the host. Its first
/// group is the contest's own page, and its second the contest's name.
#[rustfmt::skip]
const CONTESTS: [(&str, &str); 2] = [
    ("atcoder.jp", r"(/contests/([\w-]+))(?:/tasks(?:_print)?)?"),
    ("codeforces.com", r"((?:/group/\w+)?/(?:contests?|gym)/(\d+))(?:/problems)?"),
];

/// Judges whose pages state both limits, so that the extension need not make them up.
const STATE_LIMITS: &str = "acmicpc.net atcoder.jp codeforces.com cses.fi dmoj.ca hdu.edu.cn \
    judge.yosupo.jp kattis.com luogu.com luogu.com.cn poj.org spoj.com u-aizu.ac.jp yukicoder.me";

/// Judges whose interactive problems the extension sends as plain ones.
const HIDE_INTERACTION: &str = "acmicpc.net cses.fi dmoj.ca luogu.com luogu.com.cn yukicoder.me";

/// The id of the problem at `address`, if the form of its URL is known.
pub(crate) fn id_of(address: &Address) -> Option<String> {
    let is_its = |site: &&Site| site.domains.iter().any(|domain| address.is_on(domain));
    let mut rewrites = SITES.iter().find(is_its)?.ids.iter();
    let id = rewrites.find_map(|&(from, to)| rewrite(&address.rest, from, "(?:[/?#&]|$)", to));
    Some(slug(&id?))
}

/// The page of the problem `id`, if the id tells it.
pub(crate) fn page_of(id: &str) -> Option<String> {
    let mut rewrites = SITES.iter().flat_map(|site| site.pages);
    rewrites.find_map(|&(from, to)| rewrite(id, from, "$", to))
}

/// The page and the name of the contest that `address` is known to hold.
pub(crate) fn contest_at(address: &Address) -> Option<(String, String)> {
    let (_, pattern) = CONTESTS.iter().find(|(domain, _)| address.is_on(domain))?;
    let part = |group| rewrite(&address.rest, pattern, "/?(?:[?#]|$)", group);
    let origin = address.url.strip_suffix(&address.rest)?;
    let path = match part("{1}")? {
        path if address.is_on("codeforces.com") => path.replace("/contests/", "/contest/"),
        path => path,
    };
    Some((format!("{origin}{path}"), part("{2}")?))
}

/// The page of one problem of a Codeforces contest, from the page that shows them all.
pub(crate) fn page_within(contest: &Address, letter: &str) -> Option<Address> {
    let (page, _) = contest_at(contest).filter(|_| contest.is_on("codeforces.com"))?;
    Address::parse(&format!("{page}/problem/{}", letter.to_uppercase()))
}

/// The contest in whose pages an AtCoder task is shown. The task may be named after another.
pub(crate) fn atcoder_contest(address: &Address) -> Option<String> {
    let name = rewrite(&address.rest, r"/contests/([\w-]+)/tasks/\w", "", "{1}");
    Some(slug(&name.filter(|_| address.is_on("atcoder.jp"))?))
}

pub(crate) fn states_limits(address: &Address) -> bool {
    STATE_LIMITS.split(' ').any(|domain| address.is_on(domain))
}

pub(crate) fn hides_interaction(address: &Address) -> bool {
    HIDE_INTERACTION.split(' ').any(|it| address.is_on(it))
}

fn rewrite(text: &str, pattern: &str, end: &str, template: &str) -> Option<String> {
    let pattern = Regex::new(&format!("(?i)^{pattern}{end}")).expect("the patterns are valid");
    let mut filled = template.to_owned();
    for (index, group) in pattern.captures(text)?.iter().enumerate() {
        let group = group.map_or("", |group| group.as_str());
        filled = filled
            .replace(&format!("{{{index}}}"), group)
            .replace(&format!("{{{index}^}}"), &group.to_uppercase())
            .replace(&format!("{{{index}~}}"), &group.replace('-', "_"));
    }
    Some(filled)
}
