import { Route, Switch } from 'wouter';
import { SignedIn } from '../account/entrance/SignedIn';
import { EnvelopePage } from './sending/EnvelopePage';
import { NewEnvelopePage, StartPage } from './sending/StartPage';
import { TemplatePage } from './sending/TemplatePage';

export default function SendingPages() {
  return (
    <SignedIn>
      {() => (
        <Switch>
          <Route path="/envelopes/new" component={NewEnvelopePage} />
          <Route path="/envelopes/:id">{({ id }) => <EnvelopePage id={id} />}</Route>
          <Route path="/templates/new">
            <StartPage makes="templates" />
          </Route>
          <Route path="/templates/:id">{({ id }) => <TemplatePage id={id} />}</Route>
        </Switch>
      )}
    </SignedIn>
  );
}
