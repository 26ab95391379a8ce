import '@fontsource-variable/figtree/wght.css';
import '@fontsource/fraunces/latin-600.css';
import './kit/base.css';
import './kit/controls.css';
import { lazy, StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { Route, Switch } from 'wouter';
import { config } from 'zod/mini';
import { HomePage } from './home/home-page.tsx';
import { NewTablePage } from './new-table/new-table-page.tsx';
import { ErrorBoundary, NotFound } from './notice.tsx';
import { PrintRoute } from './print-route.tsx';
import { TablePage } from './table/table-page.tsx';
import { applyTheme } from './theme.tsx';

const ReviewPage = lazy(async () => ({
  default: (await import('./review/review-page.tsx')).ReviewPage,
}));
const RulesPage = lazy(async () => ({
  default: (await import('./rules/rules-page.tsx')).RulesPage,
}));
const LessonsPage = lazy(async () => ({
  default: (await import('./lessons/lessons-page.tsx')).LessonsPage,
}));

// The content security policy forbids the `eval` that zod would otherwise try.
config({ jitless: true });
applyTheme();

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <ErrorBoundary>
      <Switch>
        <Route path="/" component={HomePage} />
        <Route path="/new/:game">{({ game }) => <NewTablePage key={game} id={game} />}</Route>
        <Route path="/t/:id">{({ id }) => <TablePage key={id} id={id} />}</Route>
        <Route path="/t/:id/review">
          {({ id }) => (
            <Suspense>
              <ReviewPage key={id} id={id} />
            </Suspense>
          )}
        </Route>
        <Route path="/rules/:game">
          {({ game }) => (
            <Suspense>
              <RulesPage key={game} id={game} />
            </Suspense>
          )}
        </Route>
        <Route path="/learn/:game/:lesson?">
          {({ game, lesson }) => (
            <Suspense>
              <LessonsPage key={game} id={game} lesson={lesson} />
            </Suspense>
          )}
        </Route>
        <Route path="/print/:game">{({ game }) => <PrintRoute id={game} />}</Route>
        <Route component={NotFound} />
      </Switch>
    </ErrorBoundary>
  </StrictMode>,
);
