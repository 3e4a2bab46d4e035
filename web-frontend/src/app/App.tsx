import { lazy, Suspense, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Route, Switch, useLocation } from 'wouter';
import { catalogue } from '../catalogue/catalogue';
import { HomePage } from '../home/HomePage';
import { CrashBoundary } from './CrashBoundary';
import { Header } from './Header';
import { NotFoundPage } from './NotFoundPage';

const ToolPage = lazy(() => import('../workbench/ToolPage'));
const BatchPage = lazy(() => import('../batch/BatchPage'));
const LocalDataPage = lazy(() => import('../local/LocalDataPage'));
const PrivacyPage = lazy(() => import('./PrivacyPage'));
const AccountPages = lazy(() => import('../account/AccountPages'));
const SendingPages = lazy(() => import('../esign/SendingPages'));
const SigningPage = lazy(() => import('../esign/signing/SigningPage'));
const SetupPage = lazy(() => import('../setup/SetupPage'));

const ACCOUNT_PATHS =
  /^\/(sign-in|sign-up|forgot|reset|verify|invitation|pricing|dashboard|envelopes|templates|workspace|billing|developers|account|admin(\/\w+)?)$/;

export function App() {
  const { t } = useTranslation();
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);

  // What a browser does for a page load, and does not do for a client-side route.
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <div className="flex min-h-dvh flex-col">
      <Header onSkip={() => main.current?.focus()} />
      <main ref={main} tabIndex={-1} className="page-width flex-1 pb-16 outline-none">
        <CrashBoundary key={path}>
          <Suspense>
            <Switch>
              <Route path="/" component={HomePage} />
              <Route path="/setup" component={SetupPage} />
              <Route path={ACCOUNT_PATHS} component={AccountPages} />
              <Route path={/^\/(envelopes|templates)\/\w+$/} component={SendingPages} />
              <Route path="/sign/:link" component={SigningPage} />
              <Route path="/privacy" component={PrivacyPage} />
              <Route path="/batch" component={BatchPage} />
              <Route path="/local-data" component={LocalDataPage} />
              {catalogue.map((tool) => (
                <Route key={tool.slug} path={tool.route}>
                  <ToolPage tool={tool} />
                </Route>
              ))}
              <Route component={NotFoundPage} />
            </Switch>
          </Suspense>
        </CrashBoundary>
      </main>
      <footer className="border-t text-sm text-muted">
        <div className="page-width flex flex-wrap items-baseline justify-between gap-x-8 gap-y-2 py-6">
          <p>{t('app.footer')}</p>
          <p className="flex flex-wrap gap-x-6 *:py-0.5 *:underline *:underline-offset-4 *:hover:text-ink">
            <Link href="/privacy">{t('privacy.title')}</Link>
            <Link href="/local-data">{t('app.clearLocalData')}</Link>
            <a href="/docs">{t('app.apiReference')}</a>
            <a href="/licences/notices.txt">{t('app.licences')}</a>
          </p>
        </div>
      </footer>
    </div>
  );
}
